package handlers

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no time zone files

	"github.com/labstack/echo/v4"

	"amerikaner/views/text"
)

const (
	languageCookie = "lang"
	// zoneCookie is set by a script, since no header gives the time zone.
	zoneCookie = "tz"
	// cookieSeconds is 400 days, the longest that browsers keep a cookie.
	cookieSeconds = 400 * 24 * 60 * 60
)

var zoneName = regexp.MustCompile(`^[A-Z][A-Za-z0-9_+-]*(/[A-Z][A-Za-z0-9_+-]*){0,2}$`)

func chosenLanguage(c echo.Context) (text.Text, bool) {
	lang := text.Text(cookieValue(c, languageCookie))
	return lang, lang == text.Norwegian || lang == text.English
}

func languageOf(c echo.Context) text.Text {
	if lang, chosen := chosenLanguage(c); chosen {
		return lang
	}
	return text.ForBrowser(c.Request().Header.Get("Accept-Language"))
}

func (s *Server) rememberLanguage(c echo.Context, lang text.Text) {
	c.SetCookie(&http.Cookie{
		Name: languageCookie, Value: lang.Lang(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.isHTTPS(c),
	})
}

func (s *Server) switchLanguage(r request) error {
	s.rememberLanguage(r, text.ForBrowser(r.form().Get("lang")))
	if back := r.form().Get("back"); isOwnPath(back) {
		return r.seeOther(back)
	}
	return r.seeOther("/")
}

// isOwnPath reports whether an address stays on this site. A browser reads "//host" and "/\host" as another one.
func isOwnPath(address string) bool {
	_, err := url.Parse(address)
	return err == nil && strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//") && !strings.Contains(address, `\`)
}

// zoneOf falls back on the server's own zone, which on a home network is the player's too.
func (s *Server) zoneOf(c echo.Context) *time.Location {
	name := cookieValue(c, zoneCookie)
	cached, _ := s.zones.Load(strings.ToLower(name))
	if zone, ok := cached.(*time.Location); ok {
		return zone
	}
	if zoneName.MatchString(name) {
		if zone, err := time.LoadLocation(name); err == nil {
			s.zones.Store(strings.ToLower(name), zone)
			return zone
		}
	}
	return time.Local
}
