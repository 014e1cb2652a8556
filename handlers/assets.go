package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/static"
)

// serveAsset answers only for the current version, so that what is cached under a URL never changes.
func serveAsset(c echo.Context) error {
	asset, found := static.Find(c.Param("*"))
	if !found || c.Param("version") != static.Version() {
		return echo.ErrNotFound
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return sendAsset(c, asset)
}

// serveWorker has a fixed address at the root, since that decides which pages the worker covers.
func serveWorker(c echo.Context) error {
	asset, _ := static.Find("worker/sw.js")
	return sendAsset(c, asset)
}

func sendAsset(c echo.Context, asset static.Asset) error {
	if chooseGzip(c) {
		return c.Blob(http.StatusOK, asset.Type, asset.Gzipped)
	}
	return c.Blob(http.StatusOK, asset.Type, asset.Content)
}
