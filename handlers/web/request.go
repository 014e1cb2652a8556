package web

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// VisitorRequest is a request from a device, which may or may not sit at a table.
type VisitorRequest struct {
	echo.Context
	App    *App
	Store  Store
	Device string
	Viewer ui.Viewer
	// secure is set on HTTPS.
	secure bool
	// EarlierRedirect is set if the device has just sent the same form, and it succeeded.
	EarlierRedirect Redirect
}

// TableRequest is a request from a phone at a table.
type TableRequest struct {
	VisitorRequest
	Phone tables.Phone
}

// GameRequest is a request about one game. If it came by a read-only link, its Phone is zero.
type GameRequest struct {
	TableRequest
	Game game.Game
}

// taughtCookie is set by a script, once the entry panel has been explained.
const taughtCookie = "taught"

func (app *App) viewerOf(c echo.Context) ui.Viewer {
	v := ui.Viewer{Text: languageOf(c), Now: app.Options.Now().In(app.zoneOf(c)), Path: "/", Fragment: wantsFragment(c), ChangeCounter: app.Hub.Counter()}
	_, missing := c.Cookie(taughtCookie)
	v.Taught = missing == nil
	v.NoSignal = app.OnPhone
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

// From returns the request as one from a phone at a table.
func (r VisitorRequest) From(phone tables.Phone) TableRequest {
	r.Viewer.Guest = phone.Guest
	r.Viewer.PhoneID = phone.ID
	r.Viewer.PhoneName = phone.Name
	return TableRequest{r, phone}
}

// Ctx returns the request's context.
func (r VisitorRequest) Ctx() context.Context { return r.Request().Context() }

// Form returns the fields that were posted.
func (r VisitorRequest) Form() url.Values { return r.Request().PostForm }

// Number reads a posted number that the page itself supplied, such as a hidden field. Typed numbers go through package
// forms.
func (r VisitorRequest) Number(field string) int { return forms.HiddenNumber(r.Form(), field) }

// ID reads the ID in a parameter of the URL's path.
func (r VisitorRequest) ID(param string) int64 { return forms.ParseID(r.Param(param)) }

// Show answers with a page and status 200.
func (r VisitorRequest) Show(page templ.Component) error { return Render(r, http.StatusOK, page) }

// SeeOther redirects after a successful form, with no flash message.
func (r VisitorRequest) SeeOther(to string) error { return r.RedirectTo(Redirect{Location: to}) }

// BackToGame redirects to the game screen.
func (r GameRequest) BackToGame() error { return r.SeeOther(paths.Game.For(r.Game.ID)) }

func cookieValue(c echo.Context, name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

// Table loads the request's table. It is the zero Table for a device that has none.
func (r TableRequest) Table() (tables.Table, error) {
	if r.Phone.TableID == 0 {
		return tables.Table{}, nil
	}
	return r.Store.Table(r.Ctx(), r.Phone.TableID)
}
