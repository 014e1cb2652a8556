package web

import (
	"net/http"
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

func ChosenLanguage(c echo.Context) (text.Text, bool) {
	lang := text.Text(cookieValue(c, languageCookie))
	return lang, lang == text.Norwegian || lang == text.English
}

func languageOf(c echo.Context) text.Text {
	if lang, chosen := ChosenLanguage(c); chosen {
		return lang
	}
	return text.ForBrowser(c.Request().Header.Get("Accept-Language"))
}

func (s *App) RememberLanguage(c echo.Context, lang text.Text) {
	c.SetCookie(&http.Cookie{
		Name: languageCookie, Value: lang.Lang(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.isHTTPS(c),
	})
}

// zoneOf falls back on the server's own zone, which on a home network is the player's too.
func (s *App) zoneOf(c echo.Context) *time.Location {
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
