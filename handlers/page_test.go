package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"amerikaner/internal/apptest"
)

// BenchmarkGamePage is for profiling. The figures in docs/performance.md come from "make bench".
func BenchmarkGamePage(b *testing.B) {
	app := apptest.New(b)
	phone := app.Phone()
	game := phone.Start(four + "&target=200")
	phone.Play(game, slices.Repeat([]string{"0:9 1 2=2 3=1", "2:8 3 0=3 1=3"}, 6)...)
	request := httptest.NewRequest(http.MethodGet, app.URL+game, nil)
	request.Header.Set("Accept-Encoding", "gzip")
	request.Header.Set("Accept-Language", "nb")
	for _, cookie := range phone.Client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	for b.Loop() {
		answer := httptest.NewRecorder()
		app.Handler.ServeHTTP(answer, request)
		if answer.Code != http.StatusOK {
			b.Fatalf("status %d", answer.Code)
		}
	}
}
