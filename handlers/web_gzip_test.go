package handlers_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"unicode/utf8"

	"amerikaner/internal/testkit/apptest"
	"amerikaner/static"
)

func TestOnlyABrowserThatAcceptsGzipGetsIt(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "gzip",
		"identity, gzip;q=0.5":    "gzip",
		"GZIP":                    "gzip",
		"":                        "",
		"gzip;q=0":                "",
		"br, gzip; q=0.000, *":    "",
	} {
		for _, path := range []string{"/", "/no-such-page", "/sw.js", static.URL("site.css")} {
			request := httptest.NewRequest(http.MethodGet, app.URL+path, nil)
			request.Header.Set("Accept-Encoding", accepted)
			answer := httptest.NewRecorder()
			app.Handler.ServeHTTP(answer, request)

			encoding, vary := answer.Header().Get("Content-Encoding"), answer.Header().Get("Vary")
			if encoding != want || vary != "Accept-Encoding" {
				t.Errorf("%s for %q: Content-Encoding %q, Vary %q", path, accepted, encoding, vary)
				continue
			}
			content := answer.Body.Bytes()
			if encoding == "gzip" {
				content = unzipped(t, answer.Body)
			}
			if !utf8.Valid(content) {
				t.Errorf("%s for %q is not encoded as its header says", path, accepted)
			}
		}
	}
}

func unzipped(t *testing.T, gzipped io.Reader) []byte {
	reader, err := gzip.NewReader(gzipped)
	apptest.Must(t, err)
	content, err := io.ReadAll(reader)
	apptest.Must(t, err)
	return content
}
