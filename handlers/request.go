package handlers

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
)

// request is a request from a known device.
type request struct {
	echo.Context
	device string
	viewer views.Viewer
	// secure is set on HTTPS.
	secure bool
	// firstAnswer is where this very form led when it was sent before, if it was.
	firstAnswer outcome
}

// tableRequest is a request from a phone at a table.
type tableRequest struct {
	request
	phone tables.Phone
}

// gameRequest is a request about a game. A watcher's has no phone.
type gameRequest struct {
	tableRequest
	game game.Game
}

// taughtCookie is set by a script, once the entry panel has been explained.
const taughtCookie = "taught"

func (s *Server) viewerOf(c echo.Context) views.Viewer {
	v := views.Viewer{Text: languageOf(c), Now: s.options.Now().In(s.zoneOf(c)), Path: "/", Fragment: wantsFragment(c), Stamp: s.hub.stamp()}
	_, missing := c.Cookie(taughtCookie)
	v.Taught = missing == nil
	if c.Request().Method == http.MethodGet {
		v.Path = c.Request().URL.RequestURI()
	}
	return v
}

func wantsFragment(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// wantsWholePage reports whether the player is opening a page, as against a script keeping one up to date.
func wantsWholePage(c echo.Context) bool {
	return c.Request().Method == http.MethodGet && !wantsFragment(c) && !isStream(c.Request())
}

// from is the request as it comes from a phone at a table.
func (r request) from(phone tables.Phone) tableRequest {
	r.viewer.Guest = phone.Guest
	r.viewer.PhoneID = phone.ID
	return tableRequest{r, phone}
}

func (r request) ctx() context.Context { return r.Request().Context() }

// form is the fields that were posted.
func (r request) form() url.Values { return r.Request().PostForm }

// number is a posted number that the page itself supplied.
func (r request) number(field string) int { return forms.HiddenNumber(r.form(), field) }

// id is the ID in a part of the URL's path.
func (r request) id(param string) int64 { return idIn(r.Param(param)) }

// idIn reads an ID. Anything but a number is 0, which nothing has.
func idIn(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

func (r request) show(page templ.Component) error { return render(r, http.StatusOK, page) }

func (r request) seeOther(to string) error { return r.leadTo(outcome{location: to}) }

// backToGame answers a form that was taken.
func (r gameRequest) backToGame() error { return r.seeOther(views.GameURL(r.game.ID)) }

func cookieValue(c echo.Context, name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// tagOf tells secrets apart, and gives nothing of them away.
func tagOf(secret []byte) string {
	sum := sha256.Sum256(secret)
	return hex.EncodeToString(sum[:4])
}

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }
