package web

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"amerikaner/internal/paths"
)

// addressAttributes are those that hold an address. For a new one that a script reads, use data-url.
var addressAttributes = []string{"href", "src", "action", "formaction", "data-url", "data-live", "data-check"}

// BasePath is the path in the base URL, such as "/kort" in https://example.org/kort. It is empty at the root.
//
// Handlers and views know nothing of it, and write every address as if the app were at the root. It is taken off each
// request, and put on the addresses in each answer's headers and HTML. Scripts get it from static/js/ui/base.js.
type BasePath string

// SplitBaseURL returns the scheme and host of a base URL, and its path.
func SplitBaseURL(baseURL string) (origin string, path BasePath) {
	base, err := url.Parse(baseURL)
	if err != nil {
		return baseURL, ""
	}
	return strings.TrimSuffix(baseURL, base.Path), BasePath(base.Path)
}

// AddToLinks puts the path in front of the addresses in a page. It cannot touch what a player has written, since templ
// escapes every quotation mark in that.
func (base BasePath) AddToLinks(html string) string {
	for _, attribute := range addressAttributes {
		start := " " + attribute + `="`
		html = strings.ReplaceAll(html, start+"/", start+string(base)+"/")
	}
	return html
}

type basePathKey struct{}

func basePathOf(r *http.Request) BasePath {
	base, _ := r.Context().Value(basePathKey{}).(BasePath)
	return base
}

// serveUnderPath passes on a request as if it had come to the root.
func (app *App) serveUnderPath(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
	if app.Base == "" {
		next(w, r)
		return
	}
	base := string(app.Base)
	if !strings.HasPrefix(r.URL.EscapedPath(), base+"/") {
		app.serveOutsidePath(w, r, next)
		return
	}
	inner := r.Clone(context.WithValue(r.Context(), basePathKey{}, app.Base))
	inner.URL.Path = strings.TrimPrefix(r.URL.Path, base)
	inner.URL.RawPath = strings.TrimPrefix(r.URL.RawPath, base)
	suffix := app.cookieSuffix()
	inner.Header.Del("Cookie")
	for _, cookie := range r.Cookies() {
		if name, isOurs := strings.CutSuffix(cookie.Name, suffix); isOurs {
			inner.Header.Add("Cookie", name+"="+cookie.Value)
		}
	}
	next(&pathWriter{ResponseWriter: w, base: base, cookieSuffix: suffix}, inner)
}

// cookieSuffix ends the name of every cookie: under /kort, "lang" is "lang.kort". A browser sends the cookies of a
// server at the root to /kort too, and only the name tells them apart. The worker on a phone has a jar of its own.
func (app *App) cookieSuffix() string {
	if app.OnPhone {
		return ""
	}
	return strings.ReplaceAll(string(app.Base), "/", ".")
}

// serveOutsidePath forgives /kort with no slash, and capitals. It does not redirect "/", which would go round for ever
// behind a proxy that takes the path off.
func (app *App) serveOutsidePath(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
	home, asked := string(app.Base)+"/", r.URL.EscapedPath()
	switch {
	case strings.HasPrefix(strings.ToLower(asked)+"/", strings.ToLower(home)):
		to := home + strings.TrimPrefix(asked[len(app.Base):], "/")
		if r.URL.RawQuery != "" {
			to += "?" + r.URL.RawQuery
		}
		w.Header().Set("Location", to)
		w.WriteHeader(http.StatusPermanentRedirect)
	case asked == paths.Health: // for a monitor that asks the port itself
		next(w, r)
	default:
		http.Error(w, "Amerikaner: "+app.Options.BaseURL+"/\nA proxy must pass the path on unchanged.", http.StatusNotFound)
	}
}

// pathWriter puts the base path on an answer's cookies, and on every header that is an address, such as Location.
type pathWriter struct {
	http.ResponseWriter
	base, cookieSuffix string
	wroteHeader        bool
}

func (w *pathWriter) WriteHeader(status int) {
	if w.wroteHeader {
		return
	}
	w.wroteHeader = true
	for name, values := range w.Header() {
		for i, value := range values {
			switch {
			case name == "Set-Cookie":
				renamed := strings.Replace(value, "=", w.cookieSuffix+"=", 1)
				values[i] = strings.Replace(renamed, "; Path=/", "; Path="+w.base+"/", 1)
			case strings.HasPrefix(value, "/"):
				values[i] = w.base + value
			}
		}
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *pathWriter) Write(body []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.ResponseWriter.Write(body)
}

// Unwrap lets an http.ResponseController flush and set deadlines.
func (w *pathWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
