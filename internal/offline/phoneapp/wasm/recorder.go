//go:build js

package main

import (
	"bytes"
	"net/http"
	"syscall/js"
)

// recorder holds an answer. The one in net/http/httptest would bring a whole server into the download.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header { return r.header }

func (r *recorder) WriteHeader(status int) { r.status = status }

func (r *recorder) forScript() any {
	var headers []any
	for name, values := range r.header {
		for _, value := range values {
			headers = append(headers, []any{name, value})
		}
	}
	body := js.Global().Get("Uint8Array").New(r.Len())
	js.CopyBytesToJS(body, r.Bytes())
	return map[string]any{"status": r.status, "headers": headers, "body": body}
}
