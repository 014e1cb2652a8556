package web

import (
	"io"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/limits"
)

// Render answers with a page. It renders into a buffer first, so that a failure can still become an error page.
func Render(c echo.Context, status int, page templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := page.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	html := buffer.Bytes()
	if base := basePathOf(c.Request()); base != "" {
		html = []byte(base.AddToLinks(buffer.String()))
	}
	return SendCompressed(c, status, echo.MIMETextHTMLCharsetUTF8, html)
}

// SendCompressed sends a whole answer, gzipped if the browser can read that.
func SendCompressed(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set(echo.HeaderContentType, contentType)
	c.Response().Status = status // it is sent with the first byte of the body
	return writeBody(c, func(w io.Writer) error {
		_, err := w.Write(body)
		return err
	})
}

// AllowTime extends the server's timeouts for a large file on a slow line. It ignores errors, which mean only that the
// connection has no timeouts.
func AllowTime(r VisitorRequest) {
	controller := http.NewResponseController(r.Response())
	deadline := time.Now().Add(limits.TransferTime)
	_ = controller.SetReadDeadline(deadline)
	_ = controller.SetWriteDeadline(deadline)
}
