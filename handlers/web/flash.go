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
	// flashCookie carries a flash message from a form to the page that it redirects to, as FLASH.NUMBER.PAGE. It is not
	// signed, since it can only pick one of our own sentences.
	flashCookie  = "done"
	flashSeconds = 30
	// redirectKey is where a request keeps its Redirect, so that the same form can get the same answer again.
	redirectKey = "redirect"
)

// Redirect is where a successful form redirects to, and the flash message for that page, if any.
type Redirect struct {
	Location string
	Flash    text.Flash
	Number   int
}

// Flash redirects to a page that then shows a flash message. Use it when the page itself does not show that the form
// worked.
func (r VisitorRequest) Flash(flash text.Flash, location string) error {
	return r.RedirectTo(Redirect{Location: location, Flash: flash})
}

// FlashInGame redirects to the game screen, with a flash message unless that is empty.
func (r GameRequest) FlashInGame(flash text.Flash) error {
	return r.Flash(flash, paths.Game.For(r.Game.ID))
}

// RedirectTo answers a successful form with a 303, and sets the cookie for its flash message.
func (r VisitorRequest) RedirectTo(to Redirect) error {
	r.Set(redirectKey, to)
	if to.Flash != "" {
		r.setFlash(fmt.Sprintf("%s.%d.%s", to.Flash, to.Number, pageTag(r, to.Location)), flashSeconds)
	}
	return r.Redirect(http.StatusSeeOther, to.Location)
}

// pageTag identifies the page that a flash message is for: by its path, and by whether a script asks for it.
//
// Ola saves a plain form that redirects to the game, while another tab refreshes that game by script. The refresh has
// another tag, so it leaves the message for the page that Ola is opening.
func pageTag(c echo.Context, address string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return ShortHash(fmt.Append(nil, address, wantsFragment(c)))
}

// takeFlash returns the flash message that waits for this page, if any, and clears it.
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
