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

// ChosenLanguage returns the language in the cookie, and whether the player has chosen one.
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

// RememberLanguage stores the player's choice of language in a cookie.
func (app *App) RememberLanguage(c echo.Context, lang text.Text) {
	c.SetCookie(&http.Cookie{
		Name: languageCookie, Value: lang.Lang(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: app.isHTTPS(c),
	})
}

// zoneOf returns the time zone in the cookie, or else the server's own, which on a home network is the player's too.
func (app *App) zoneOf(c echo.Context) *time.Location {
	name := cookieValue(c, zoneCookie)
	cached, _ := app.zones.Load(strings.ToLower(name))
	if zone, ok := cached.(*time.Location); ok {
		return zone
	}
	if zoneName.MatchString(name) {
		if zone, err := time.LoadLocation(name); err == nil {
			app.zones.Store(strings.ToLower(name), zone)
			return zone
		}
	}
	return time.Local
}
