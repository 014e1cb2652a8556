package handlers

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr.Unmap()) })
}

func peerOf(c echo.Context) netip.Addr {
	peer, _ := netip.ParseAddrPort(c.Request().RemoteAddr)
	return peer.Addr()
}

// isHTTPS reports whether the player's own connection is encrypted, whatever a proxy does after that.
func (s *Server) isHTTPS(c echo.Context) bool {
	return c.IsTLS() || s.options.BaseURL == "https://"+c.Request().Host ||
		s.trusts(peerOf(c)) && c.Request().Header.Get(echo.HeaderXForwardedProto) == "https"
}

// origin starts the links that are passed on to others.
func (s *Server) origin(c echo.Context) string {
	switch {
	case s.options.BaseURL != "":
		return s.options.BaseURL
	case s.isHTTPS(c):
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

// phoneOrigin is origin for a QR code. To a phone, "localhost" would be the phone itself.
func (s *Server) phoneOrigin(c echo.Context) string {
	host := c.Request().Host
	if s.options.HomeURL != "" && (strings.HasPrefix(host, "localhost:") || strings.HasPrefix(host, "127.0.0.1:")) {
		return s.options.HomeURL
	}
	return s.origin(c)
}
