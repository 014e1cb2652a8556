package web

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/paths"
	"amerikaner/views/text"
)

const (
	// flashCookie carries a confirmation from a form to the page that it leads to, as DEED.NUMBER.PAGE.
	// It is not signed, since it can only pick one of our own sentences.
	flashCookie  = "done"
	flashSeconds = 30
	// outcomeKey is where a request keeps its outcome, for the form's second sending.
	outcomeKey = "outcome"
)

// Outcome is where a form that was taken leads, and what that page is to confirm, if anything.
type Outcome struct {
	Location string
	Flash    text.Flash
	Number   int
}

// Flash answers a form whose result is not plain to see.
func (r VisitorRequest) Flash(deed text.Flash, location string) error {
	return r.LeadTo(Outcome{Location: location, Flash: deed})
}

func (r GameRequest) FlashInGame(deed text.Flash) error {
	return r.Flash(deed, paths.Game.For(r.Game.ID))
}

func (r VisitorRequest) LeadTo(o Outcome) error {
	r.Set(outcomeKey, o)
	if o.Flash != "" {
		r.setFlash(fmt.Sprintf("%s.%d.%s", o.Flash, o.Number, pageTag(r, o.Location)), flashSeconds)
	}
	return r.Redirect(http.StatusSeeOther, o.Location)
}

// pageTag is the same for a form and the request that follows its redirect. A script's header goes along with
// that, so a page that keeps itself up to date does not take what is meant for one that the browser is opening.
func pageTag(c echo.Context, address string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return TagOf(fmt.Append(nil, address, wantsFragment(c)))
}

// takeFlash is the sentence that waits for this very page, if one does. It is given only once.
func (r VisitorRequest) takeFlash() string {
	parts := strings.Split(cookieValue(r, flashCookie), ".")
	if r.Request().Method != http.MethodGet || len(parts) != 3 || parts[2] != pageTag(r, r.Request().URL.Path) {
		return ""
	}
	r.setFlash("", -1)
	number, err := strconv.Atoi(parts[1])
	if err != nil || number < 0 {
		return ""
	}
	return r.Viewer.Confirmation(text.Flash(parts[0]), number)
}

func (r VisitorRequest) setFlash(value string, seconds int) {
	r.SetCookie(&http.Cookie{
		Name: flashCookie, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.secure,
	})
}
