//go:build !js

package handlers

import (
	"context"
	"crypto/rand"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/tables"
)

const (
	sessionCookie = "amerikaner"
	// newcomerCookie stands in for sessionCookie until the browser has shown that it has none.
	newcomerCookie = "amerikaner-new"
)

// newCookieSigner signs a device's ID as it is. The library's default encoding, gob, takes longer than the signing.
func newCookieSigner(key []byte) *securecookie.SecureCookie {
	return securecookie.New(key, nil).MaxAge(cookieSeconds).SetSerializer(securecookie.NopEncoder{})
}

// identify tells which device a request comes from.
func (s *host) identify(c echo.Context) (string, error) {
	device, err := s.deviceByCookie(c)
	if err == nil && s.options.OpenInvite != "" {
		s.joinOpenTable(c.Request().Context(), device)
	}
	return device, err
}

// deviceByCookie returns the device's ID, and renews its cookies with each whole page.
//
// A request with no cookie may come from a phone that has one, since Safari now and then leaves cookies out.
// So its answer sets only newcomerCookie, which can replace nothing. That becomes the lasting cookie if it
// comes back alone.
func (s *host) deviceByCookie(c echo.Context) (string, error) {
	lasting, device := s.lastingCookie(c)
	newcomer := s.deviceIn(c, newcomerCookie)
	switch {
	case device == "" && newcomer == "":
		device = rand.Text()
		return device, s.setDevice(c, newcomerCookie, device)
	case device == "":
		device = newcomer
	case newcomer == "" && !wantsWholePage(c):
		return device, nil
	}
	if lang, chosen := chosenLanguage(c); chosen {
		s.rememberLanguage(c, lang)
	}
	err := s.setDevice(c, lasting, device)
	if newcomer != "" {
		c.SetCookie(&http.Cookie{Name: newcomerCookie, Path: "/", MaxAge: -1, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.isHTTPS(c)})
	}
	return device, err
}

// lastingCookie is the name of the cookie that the device keeps, and the ID in it, if there is one yet.
// Another database's cookie is left alone, so that the phone finds its tables again when that one is restored.
func (s *host) lastingCookie(c echo.Context) (name, device string) {
	for _, name := range []string{sessionCookie, s.spareCookie} {
		if device := s.deviceIn(c, name); device != "" {
			return name, device
		}
	}
	if cookieValue(c, sessionCookie) != "" {
		return s.spareCookie, ""
	}
	return sessionCookie, ""
}

func (s *host) cameWithCookie(c echo.Context) bool {
	_, device := s.lastingCookie(c)
	return device != "" || s.deviceIn(c, newcomerCookie) != ""
}

// deviceIn is empty if the cookie is missing or cannot be read.
func (s *host) deviceIn(c echo.Context, cookie string) string {
	var device []byte
	if err := s.cookies.Decode(cookie, cookieValue(c, cookie), &device); err != nil {
		return ""
	}
	return string(device)
}

func (s *host) setDevice(c echo.Context, cookie, device string) error {
	signed, err := s.cookies.Encode(cookie, []byte(device))
	if err != nil {
		return err
	}
	c.SetCookie(&http.Cookie{
		Name: cookie, Value: signed, Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.isHTTPS(c),
	})
	return nil
}

// joinOpenTable seats a visitor who has no table at the demo's. It ignores a failure, since someone may have deleted that table.
func (s *host) joinOpenTable(ctx context.Context, device string) {
	if phone, _ := s.store.PhoneFor(ctx, device, tables.CurrentTable); phone.ID == 0 {
		_ = s.store.Join(ctx, device, s.options.OpenInvite, "")
	}
}
