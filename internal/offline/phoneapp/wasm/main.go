//go:build js

// This is the app as a service worker runs it. static/worker/app.js is the other side.
package main

import (
	"log/slog"
	"net/http"
	"strings"
	"syscall/js"
	"time"

	"amerikaner/handlers"
	"amerikaner/handlers/web"
	"amerikaner/internal/offline/phonestore"
)

// app is nil until IndexedDB has been read, and again when something else has written to it.
var app http.Handler

func main() {
	bridge := js.Global().Get("bridge")
	bridge.Set("forget", js.FuncOf(func(js.Value, []js.Value) any {
		app = nil
		return nil
	}))
	bridge.Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, respond := args[0], args[1]
		// A call from JavaScript must not wait, and reading IndexedDB does.
		go func() { respond.Invoke(serve(indexedDB{bridge.Get("store")}, request)) }()
		return nil
	}))
	select {}
}

// serve answers null if it cannot.
func serve(s indexedDB, sent js.Value) any {
	if app == nil {
		store, err := phonestore.Open(s, time.Now)
		if err != nil {
			slog.Error("the copy cannot be opened", "error", err)
			return nil
		}
		baseURL := js.Global().Get("bridge").Get("baseURL").String()
		app = handlers.NewOnPhone(store, web.Options{Now: time.Now, Log: slog.Default(), BaseURL: baseURL})
	}
	request, err := http.NewRequest(sent.Get("method").String(), sent.Get("url").String(), strings.NewReader(sent.Get("body").String()))
	if err != nil {
		return nil
	}
	for i, headers := 0, sent.Get("headers"); i < headers.Length(); i++ {
		request.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	response := &recorder{header: http.Header{}}
	app.ServeHTTP(response, request)
	return response.forScript()
}
