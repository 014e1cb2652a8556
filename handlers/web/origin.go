package web

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/views/ui"
)

func (app *App) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(app.Options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr.Unmap()) })
}

func peerOf(c echo.Context) netip.Addr {
	peer, _ := netip.ParseAddrPort(c.Request().RemoteAddr)
	return peer.Addr()
}

// isHTTPS reports whether the player's own connection is encrypted, whatever a proxy does after that.
func (app *App) isHTTPS(c echo.Context) bool {
	return c.IsTLS() || app.origin == "https://"+c.Request().Host ||
		app.trusts(peerOf(c)) && c.Request().Header.Get(echo.HeaderXForwardedProto) == "https"
}

// Origin returns the start of the links that players share: the scheme, the host and any base path.
func (app *App) Origin(c echo.Context) string {
	switch {
	case app.Options.BaseURL != "":
		return app.Options.BaseURL
	case app.isHTTPS(c):
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

// PhoneOrigin is Origin for a QR code. It never says "localhost", which to a phone would be the phone itself.
func (app *App) PhoneOrigin(c echo.Context) string {
	host := c.Request().Host
	if app.Options.HomeURL != "" && (strings.HasPrefix(host, "localhost:") || strings.HasPrefix(host, "127.0.0.1:")) {
		return app.Options.HomeURL
	}
	return app.Origin(c)
}

// Link returns the whole address of a secret link's path, for sharing.
func (r VisitorRequest) Link(secret, path string) ui.Link {
	return ui.Link{URL: r.App.Origin(r) + path, ForCamera: r.App.PhoneOrigin(r) + path, Secret: secret}
}
