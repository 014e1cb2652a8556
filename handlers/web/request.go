package web

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// VisitorRequest is a request from a known device.
type VisitorRequest struct {
	echo.Context
	App    *App
	Store  Store
	Device string
	Viewer ui.Viewer
	// secure is set on HTTPS.
	secure bool
	// FirstAnswer is where this very form led when it was sent before, if it was.
	FirstAnswer Outcome
}

// TableRequest is a request from a phone at a table.
type TableRequest struct {
	VisitorRequest
	Phone tables.Phone
}

// GameRequest is a request about a game. A watcher's has no phone.
type GameRequest struct {
	TableRequest
	Game game.Game
}

// taughtCookie is set by a script, once the entry panel has been explained.
const taughtCookie = "taught"

func (s *App) viewerOf(c echo.Context) ui.Viewer {
	v := ui.Viewer{Text: languageOf(c), Now: s.Options.Now().In(s.zoneOf(c)), Path: "/", Fragment: wantsFragment(c), ChangeCounter: s.Hub.Counter()}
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

// From is the request as it comes from a phone at a table.
func (r VisitorRequest) From(phone tables.Phone) TableRequest {
	r.Viewer.Guest = phone.Guest
	r.Viewer.PhoneID = phone.ID
	return TableRequest{r, phone}
}

func (r VisitorRequest) Ctx() context.Context { return r.Request().Context() }

// Form is the fields that were posted.
func (r VisitorRequest) Form() url.Values { return r.Request().PostForm }

// Number is a posted number that the page itself supplied.
func (r VisitorRequest) Number(field string) int { return forms.HiddenNumber(r.Form(), field) }

// ID is the ID in a part of the URL's path.
func (r VisitorRequest) ID(param string) int64 { return IdIn(r.Param(param)) }

// IdIn reads an ID. Anything but a number is 0, which nothing has.
func IdIn(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

func (r VisitorRequest) Show(page templ.Component) error { return Render(r, http.StatusOK, page) }

func (r VisitorRequest) SeeOther(to string) error { return r.LeadTo(Outcome{Location: to}) }

// BackToGame answers a form that was taken.
func (r GameRequest) BackToGame() error { return r.SeeOther(paths.Game.For(r.Game.ID)) }

func cookieValue(c echo.Context, name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// TagOf tells secrets apart, and gives nothing of them away.
func TagOf(secret []byte) string {
	sum := sha256.Sum256(secret)
	return hex.EncodeToString(sum[:4])
}

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

// Table is the zero table for a device that has none.
func (r TableRequest) Table() (tables.Table, error) {
	if r.Phone.TableID == 0 {
		return tables.Table{}, nil
	}
	return r.Store.Table(r.Ctx(), r.Phone.TableID)
}

// KeyInURL is the key of the row that the URL names: by its position, or by the key itself, which
// stays the same when rows above it come and go.
func (r GameRequest) KeyInURL() string {
	named := r.Param("position")
	if position, err := strconv.Atoi(named); err == nil && position >= 1 && position <= len(r.Game.Rows) {
		return r.Game.Rows[position-1].Key
	}
	return named
}

// Target is the revision that the posted form writes.
func (r GameRequest) Target() game.Target { return forms.TargetOf(r.Form()) }

// InterruptedTarget is where the round in the URL goes, if a line-up has come since it was begun.
func (r GameRequest) InterruptedTarget() (target game.Target, found bool) {
	return r.Game.LateTarget(r.QueryParam(forms.RowField), r.QueryParam(forms.UnderField))
}

func FindPlayer(among []tables.Player, id int64) (tables.Player, error) {
	i := slices.IndexFunc(among, func(p tables.Player) bool { return p.ID == id })
	if i < 0 {
		return tables.Player{}, ErrPlayerGone
	}
	return among[i], nil
}
