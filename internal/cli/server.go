package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"amerikaner/db"
	"amerikaner/handlers"
	"amerikaner/handlers/web"
	"amerikaner/internal/backups"
	"amerikaner/internal/health"
	"amerikaner/internal/limits"
)

const shutdownGrace = 10 * time.Second

// run serves a data folder until the context ends. It calls ready when the port and the database are open.
func (s *site) run(ctx context.Context, c console, data string, daily backups.Options, ready func(*db.Store, *web.Options) error) (err error) {
	tlsConfig, err := s.tlsConfig()
	if err != nil {
		return err
	}
	ports, err := s.listen()
	if err != nil {
		return err
	}
	defer ports.close()
	store, err := db.Open(ctx, data, time.Now)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	facts := &reporter{data: data}
	options := web.Options{
		Now: time.Now, Log: c.log(), TrustedProxies: s.proxies, Closed: s.isClosed(), Health: facts.report,
		BaseURL: s.baseURL, HomeURL: cmp.Or(s.baseURL, s.homeURL(ports.app.Addr().String())),
	}
	if err := ready(store, &options); err != nil {
		return err
	}
	switch {
	case s.domain.name != "":
		tlsConfig, err = s.startHTTPS(ctx, c, data, ports, facts)
		if err != nil {
			return err
		}
	case tlsConfig != nil:
		leaf := tlsConfig.Certificates[0].Leaf
		facts.certificate = func() health.Certificate { return fileCertificate(leaf, time.Now()) }
	}
	chores, endChores := context.WithCancel(context.WithoutCancel(ctx)) // they outlast the requests in flight
	var running sync.WaitGroup
	defer running.Wait()
	defer endChores()
	running.Go(func() { facts.logCertificateProblems(chores, options.Log) })
	if daily.Keep > 0 {
		daily.Log = options.Log
		facts.backups = backups.New(ctx, store, daily)
		running.Go(func() { facts.backups.Run(chores) })
	}
	makeRoomForLargeWork()
	app := handlers.New(store, options)
	server := newServer(c, freeMemoryWhenIdle(app))
	server.TLSConfig = tlsConfig
	server.RegisterOnShutdown(app.CloseStreams)
	return serveUntilDone(ctx, server, ports.app)
}

// freeMemoryWhenIdle hands memory back whenever requests pause, since the server spends most of its life idle on a
// machine that has other work. Left alone, Go would hold on to it for minutes, whatever GOMEMLIMIT is.
func freeMemoryWhenIdle(next http.Handler) http.Handler {
	const pause = 3 * time.Second
	idle := time.AfterFunc(pause, debug.FreeOSMemory)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r)
		idle.Reset(pause)
	})
}

func newServer(c console, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    limits.Form,
		ErrorLog:          slog.NewLogLogger(c.log().Handler(), slog.LevelWarn),
	}
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() {
		if server.TLSConfig != nil {
			failed <- server.ServeTLS(listener, "", "")
		} else {
			failed <- server.Serve(listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil { // what is still going is an upload or a download, and can be tried again
		return server.Close()
	}
	return nil
}
