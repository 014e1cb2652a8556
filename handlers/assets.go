//go:build !js

package handlers

import (
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"amerikaner/handlers/web"
	"amerikaner/internal/offline/phoneapp"
	"amerikaner/static"
)

// serveAsset serves styles, scripts and icons. Their URLs hold the version, and only the current version is served, so
// a browser can cache them for ever.
func serveAsset(c echo.Context) error {
	if phoneapp.Version() != "" && c.Request().URL.Path == phoneapp.URL() {
		return servePhoneApp(c)
	}
	asset, found := static.Find(c.Param("*"))
	if !found || c.Param("version") != static.Version() {
		return echo.ErrNotFound
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return sendAsset(c, asset)
}

// servePhoneApp serves the WebAssembly app. It is embedded gzipped, and is unpacked for a client that cannot read gzip.
// The service worker stores it, so it gets no header for the browser's own cache.
func servePhoneApp(c echo.Context) error {
	web.AllowTime(web.VisitorRequest{Context: c})
	gzipped := strings.NewReader(phoneapp.Gzipped())
	if web.ChooseGzip(c) {
		c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(gzipped.Len()))
		return c.Stream(http.StatusOK, "application/wasm", gzipped)
	}
	plain, err := gzip.NewReader(gzipped)
	if err != nil {
		return err
	}
	return c.Stream(http.StatusOK, "application/wasm", plain)
}

func sendAsset(c echo.Context, asset static.Asset) error {
	if web.ChooseGzip(c) {
		return c.Blob(http.StatusOK, asset.Type, asset.Gzipped)
	}
	return c.Blob(http.StatusOK, asset.Type, asset.Content)
}
