package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"

	"amerikaner/db"
	"amerikaner/handlers"
)

const shutdownGrace = 10 * time.Second

func (cmd command) dataFlag() *string {
	return cmd.String("data", filepath.Join(xdg.DataHome, "amerikaner"), "the `DIR` that holds "+db.FileName)
}

func serve(ctx context.Context, args []string, c console) (err error) {
	cmd := newCommand("amerikaner", usage, true)
	addr := cmd.String("addr", ":8052", "the `HOST:PORT` to listen on")
	data := cmd.dataFlag()
	if _, err := cmd.parse(c, args); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr, such as --addr :8053", err)
	}
	defer func() { _ = listener.Close() }()
	store, err := db.Open(ctx, *data, time.Now)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	log := slog.New(slog.NewTextHandler(c.err, nil))
	server := &http.Server{
		Handler:           handlers.New(store, handlers.Options{Now: time.Now, Log: log}),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	address := "http://" + reachableAddress(listener.Addr())
	c.printf("Amerikaner is at %s\nGames are kept in %s\n", address, *data)
	printQR(c, address)

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	return server.Shutdown(grace)
}
