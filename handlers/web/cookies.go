//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/tables"
)

const (
	sessionCookie = "amerikaner"
	// newcomerCookie stands in for sessionCookie until the browser has shown that it has none.
	newcomerCookie = "amerikaner-new"
	deviceKey      = "device"
)

func newCookieStore(key []byte) *sessions.CookieStore {
	store := sessions.NewCookieStore(key)
	// The library's default is Secure and SameSite=None, which a browser drops on plain HTTP.
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	store.MaxAge(cookieSeconds) // the signature's lifetime too, which Options.MaxAge leaves at 30 days
	for _, codec := range store.Codecs {
		if secure, ok := codec.(*securecookie.SecureCookie); ok {
			secure.SetSerializer(deviceOnly{})
		}
	}
	return store
}

// deviceOnly writes a session as its device ID. The library's default, gob, takes longer than signing it.
type deviceOnly struct{}

func (deviceOnly) Serialize(session any) ([]byte, error) {
	values, _ := session.(map[any]any)
	device, _ := values[deviceKey].(string)
	return []byte(device), nil
}

func (deviceOnly) Deserialize(device []byte, session any) error {
	if values, ok := session.(*map[any]any); ok {
		(*values)[deviceKey] = string(device)
	}
	return nil
}

// Identify tells which device a request comes from.
func (s *Server) Identify(c echo.Context) (string, error) {
	device, err := s.deviceByCookie(c)
	if err == nil && s.Options.OpenInvite != "" {
		s.joinOpenTable(c.Request().Context(), device)
	}
	return device, err
}

// deviceByCookie returns the device's ID, and renews its cookies with each whole page.
//
// A request with no cookie may come from a phone that has one, since Safari now and then leaves cookies out.
// So its answer sets only newcomerCookie, which can replace nothing. That becomes the lasting cookie if it
// comes back alone.
func (s *Server) deviceByCookie(c echo.Context) (string, error) {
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
	if lang, chosen := ChosenLanguage(c); chosen {
		s.RememberLanguage(c, lang)
	}
	err := s.setDevice(c, lasting, device)
	if newcomer != "" {
		c.SetCookie(&http.Cookie{Name: newcomerCookie, Path: "/", MaxAge: -1, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.isHTTPS(c)})
	}
	return device, err
}

// lastingCookie returns the name of the cookie that the device keeps, and the ID in it, if there is one yet.
//
// If the server starts with an empty database, the phone's cookie is signed with a key that it does not have. That
// cookie is left alone and a second is set beside it, so that the phone finds its tables again once the old database is
// restored.
func (s *Server) lastingCookie(c echo.Context) (name, device string) {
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

// CameWithCookie reports whether the request had a cookie that identifies its device.
func (s *Server) CameWithCookie(c echo.Context) bool {
	_, device := s.lastingCookie(c)
	return device != "" || s.deviceIn(c, newcomerCookie) != ""
}

// deviceIn returns the device ID in a cookie, or "" if the cookie is missing or cannot be read.
func (s *Server) deviceIn(c echo.Context, cookie string) string {
	session, _ := s.cookies.New(c.Request(), cookie)
	device, _ := session.Values[deviceKey].(string)
	return device
}

func (s *Server) setDevice(c echo.Context, cookie, device string) error {
	options := *s.cookies.Options
	options.Secure = s.isHTTPS(c)
	session := sessions.NewSession(s.cookies, cookie)
	session.Options = &options
	session.Values[deviceKey] = device
	return s.cookies.Save(c.Request(), c.Response(), session)
}

// joinOpenTable seats a visitor who has no table at the demo's. It ignores a failure, since someone may have deleted that table.
func (s *Server) joinOpenTable(ctx context.Context, device string) {
	if phone, _ := s.DB.PhoneFor(ctx, device, tables.CurrentTable); phone.ID == 0 {
		_ = s.DB.Join(ctx, device, s.Options.OpenInvite, "")
	}
}
