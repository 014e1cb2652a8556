//go:build !js

package handlers

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"amerikaner/handlers/web"
	"amerikaner/internal/offline/phoneapp"
	"amerikaner/static"
	views "amerikaner/views/sync"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// workersPolicy lets the service worker run WebAssembly, which no page may.
const workersPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"

// workerScript builds the service worker's script. In front of it go the "no signal" pages that
// static/worker/fallback.js shows.
func workerScript(base web.BasePath) ([]byte, error) {
	ctx := context.Background()
	pages := map[string]any{}
	for _, language := range []text.Text{text.Norwegian, text.English} {
		v := ui.Viewer{Text: language}
		var withGame, withNone strings.Builder
		err := errors.Join(views.NoSignal(v, true).Render(ctx, &withGame), views.NoSignal(v, false).Render(ctx, &withNone))
		if err != nil {
			return nil, err
		}
		pages[language.Lang()] = map[string]string{
			"withGame": base.AddToLinks(withGame.String()),
			"withNone": base.AddToLinks(withNone.String()),
		}
	}
	// The page for no signal needs the first two. The game screen fetches the others only when it needs them.
	assets := []string{static.URL("site.css"), static.URL("js/site.js"), static.URL("js/extras.js"), static.URL("ending.css")}
	noSignal, err := json.Marshal(map[string]any{
		"version": static.Version(),
		"assets":  assets,
		"policy":  web.ContentSecurityPolicy,
		"pages":   pages,
	})
	return fmt.Appendf(nil, "self.noSignal=%s;\n%s", noSignal, phoneapp.Worker()), err
}

// serveWorker has a fixed address beside the home page, since that decides which pages the worker covers.
// A browser asks for it with every page, so it is sent only if it has changed.
func serveWorker(base web.BasePath) echo.HandlerFunc {
	build := sync.OnceValues(func() ([]byte, error) { return workerScript(base) })
	return func(c echo.Context) error {
		script, err := build()
		if err != nil {
			return err
		}
		return sendWorker(c, script)
	}
}

func sendWorker(c echo.Context, script []byte) error {
	tag := `"` + web.ShortHash(script) + `"`
	header := c.Response().Header()
	header.Set("Content-Security-Policy", workersPolicy)
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", tag)
	if c.Request().Header.Get("If-None-Match") == tag {
		return c.NoContent(http.StatusNotModified)
	}
	return web.SendCompressed(c, http.StatusOK, "text/javascript; charset=utf-8", script)
}
