package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestTheCookieWorksOnPlainHTTPAndIsRenewed(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for range 2 {
		cookie, err := http.ParseSetCookie(phone.Open("/").Header.Get("Set-Cookie"))
		apptest.Must(t, err)
		if cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != 400*24*3600 {
			t.Errorf("cookie = %s", cookie.Raw)
		}
	}
}

func TestABrokenCookieIsANewVisitor(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Header.Set("Cookie", "amerikaner=rubbish; tz=../../etc; lang=xx")
	phone.Open("/").Has(1, ".hero")
}

func TestAFormFromAnotherSiteIsRefused(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	form := phone.Open(game)
	if policy := form.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("policy = %q", policy)
	}
	phone.Header.Set("Origin", "http://other.test")
	form.Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Want(http.StatusForbidden).Says(".alert", "another site")
	phone.Open(game).Shows("0 0 0 0")
}

func TestErrorPagesSpeakThePlayersLanguage(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Header.Set("Accept-Language", "nn")
	phone.Get("/nothing").Want(http.StatusNotFound).Says("h1", "Fant ikke siden")
	phone.Open(game).Submit("#round", "note="+strings.Repeat("x", 70_000)).Want(http.StatusRequestEntityTooLarge).Says(".alert", "64 kB")
}

func TestTheLanguageSwitchIsRememberedAndStaysOnTheSite(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Open("/tables").Submit("[action='/language']", "lang=nb").Follow().Says("h1", "Bytt gjeng")
	phone.Open("/").Has(1, "html[lang=nb]")
	for _, back := range []string{"//other.test", `/\other.test`, "http://other.test", "/\t/other.test"} {
		if to := phone.Post("/language", url.Values{"lang": {"en"}, "back": {back}}).Location(); to != "/" {
			t.Errorf("%q leads to %q", back, to)
		}
	}
}

func TestAGameGetsThePlayersDate(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	app.Wait(4*time.Hour + 30*time.Minute) // 23:30 UTC
	for zone, want := range map[string]string{"Europe/Oslo": "15 March", "America/Chicago": "14 March"} {
		phone := app.Phone()
		phone.Header.Set("Cookie", "tz="+zone)
		phone.Open(phone.Start(four)+"/menu").Says("main", want)
	}
}
