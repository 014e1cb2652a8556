package web

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

func (s *App) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.Options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr.Unmap()) })
}

func peerOf(c echo.Context) netip.Addr {
	peer, _ := netip.ParseAddrPort(c.Request().RemoteAddr)
	return peer.Addr()
}

// isHTTPS reports whether the player's own connection is encrypted, whatever a proxy does after that.
func (s *App) isHTTPS(c echo.Context) bool {
	return c.IsTLS() || s.Options.BaseURL == "https://"+c.Request().Host ||
		s.trusts(peerOf(c)) && c.Request().Header.Get(echo.HeaderXForwardedProto) == "https"
}

// Origin starts the links that are passed on to others.
func (s *App) Origin(c echo.Context) string {
	switch {
	case s.Options.BaseURL != "":
		return s.Options.BaseURL
	case s.isHTTPS(c):
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

// PhoneOrigin is origin for a QR code. To a phone, "localhost" would be the phone itself.
func (s *App) PhoneOrigin(c echo.Context) string {
	host := c.Request().Host
	if s.Options.HomeURL != "" && (strings.HasPrefix(host, "localhost:") || strings.HasPrefix(host, "127.0.0.1:")) {
		return s.Options.HomeURL
	}
	return s.Origin(c)
}
