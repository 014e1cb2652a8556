package handlers

import (
	"crypto/rand"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

const (
	sessionCookie = "amerikaner"
	deviceKey     = "device"
	// cookieSeconds is 400 days, the longest that browsers keep a cookie.
	cookieSeconds = 400 * 24 * 60 * 60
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

// identify returns the device's ID. It sets the cookies for a new visitor, and renews them with each whole page.
func (s *Server) identify(c echo.Context) (string, error) {
	session, _ := s.cookies.New(c.Request(), sessionCookie) // a cookie that cannot be read is a new visitor
	device, known := session.Values[deviceKey].(string)
	if known && (c.Request().Method != http.MethodGet || wantsFragment(c)) {
		return device, nil
	}
	if !known {
		device = rand.Text()
		session.Values[deviceKey] = device
	}
	if lang, chosen := chosenLanguage(c); chosen {
		s.rememberLanguage(c, lang)
	}
	session.Options.Secure = s.isHTTPS(c)
	return device, s.cookies.Save(c.Request(), c.Response(), session)
}

func cookieValue(c echo.Context, name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}
