package handlers_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"testing"

	"amerikaner/internal/testkit/apptest"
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

// BenchmarkPush is for profiling too. It sends rounds as a script does, twelve to a game.
func BenchmarkPush(b *testing.B) {
	phone := apptest.New(b).Phone()
	var game string
	for round := 0; b.Loop(); round++ {
		number := round%12 + 1
		if number == 1 {
			game = phone.Post("/games", url.Values{"player": {"Anne", "Bjørn", "Kari", "Ola"}, "target": {"200"}}).Location()
		}
		entry := fmt.Sprintf("id=x%d&row=r%[1]d&revision=1&changes=%[1]d&%s", number, apptest.Round("0:9 1 2=2 3=1"))
		phone.Post(game+"/push", url.Values{"clock": {"0"}, "entry": {entry}}).Want(http.StatusOK)
	}
}
