package handlers

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/views"
	"amerikaner/views/text"
)

const (
	// doneCookie carries a confirmation from a form to the page that it leads to, as DEED.NUMBER.PAGE.
	// It is not signed, since it can only pick one of our own sentences.
	doneCookie  = "done"
	doneSeconds = 30
	// outcomeKey is where a request keeps its outcome, for the form's second sending.
	outcomeKey = "outcome"
)

// outcome is where a form that was taken leads, and what that page is to confirm, if anything.
type outcome struct {
	location string
	deed     text.Deed
	number   int
}

// confirm answers a form whose result is not plain to see.
func (r request) confirm(deed text.Deed, location string) error {
	return r.leadTo(outcome{location: location, deed: deed})
}

func (r gameRequest) confirmInGame(deed text.Deed) error {
	return r.confirm(deed, views.GameURL(r.game.ID))
}

func (r request) leadTo(o outcome) error {
	r.Set(outcomeKey, o)
	if o.deed != "" {
		r.setDone(fmt.Sprintf("%s.%d.%s", o.deed, o.number, pageTag(r, o.location)), doneSeconds)
	}
	return r.Redirect(http.StatusSeeOther, o.location)
}

// pageTag is the same for a form and the request that follows its redirect. A script's header goes along with
// that, so a page that keeps itself up to date does not take what is meant for one that the browser is opening.
func pageTag(c echo.Context, address string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return tagOf(fmt.Append(nil, address, wantsFragment(c)))
}

// takeConfirmation is the sentence that waits for this very page, if one does. It is given only once.
func (r request) takeConfirmation() string {
	parts := strings.Split(cookieValue(r, doneCookie), ".")
	if r.Request().Method != http.MethodGet || len(parts) != 3 || parts[2] != pageTag(r, r.Request().URL.Path) {
		return ""
	}
	r.setDone("", -1)
	number, err := strconv.Atoi(parts[1])
	if err != nil || number < 0 {
		return ""
	}
	return r.viewer.Confirmation(text.Deed(parts[0]), number)
}

func (r request) setDone(value string, seconds int) {
	r.SetCookie(&http.Cookie{
		Name: doneCookie, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.secure,
	})
}
