package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"amerikaner/internal/limits"
	"amerikaner/static"
)

// ContentSecurityPolicy lets a page load only our own files, and run no inline script or style.
const ContentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", ContentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, a browser on plain HTTP hides the Origin of our own forms.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		// Lets a script tell our answers from those of a proxy, and notice an upgrade.
		header.Set("Amerikaner-Version", static.Version())
		return next(c)
	}
}

// refuseCrossOrigin refuses a form that is posted from another site. It trusts the base URL's origin too, for a proxy
// that rewrites the Host header.
func refuseCrossOrigin(origin string) echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	_ = protection.AddTrustedOrigin(origin) // fails only when there is no base URL
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return echo.ErrForbidden
			}
			return next(c)
		}
	}
}

// recoverPanics turns a panic into an error, which handleError logs with its stack.
func recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %w\n%s", err, stack)
		},
	})
}

// readForm parses a form of bounded size into the request's PostForm.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		// With no-store, going back to a refused form gives the browser's own error page.
		c.Response().Header().Set("Cache-Control", "private, no-cache")
		if err := ParseForm(c, limits.Form); err != nil {
			return err
		}
		return next(c)
	}
}

// ParseForm reads a form of at most limit bytes into the request's PostForm. Its errors are 413 and 400.
func ParseForm(c echo.Context, limit int64) error {
	r := c.Request()
	r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
	err := r.ParseForm()
	if err == nil && strings.HasPrefix(r.Header.Get("Content-Type"), echo.MIMEMultipartForm) {
		err = r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return echo.ErrStatusRequestEntityTooLarge
	}
	if err != nil {
		return echo.ErrBadRequest
	}
	return nil
}
