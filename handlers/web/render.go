package web

import (
	"cmp"
	"errors"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp/writer/gzkp"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/limits"
)

// Render fills a buffer first, so that a failure can still become an error page.
func Render(c echo.Context, status int, page templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := page.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	return SendCompressed(c, status, echo.MIMETextHTMLCharsetUTF8, buffer.Bytes())
}

// pageCompression makes a game page a tenth smaller than the fastest level does. Higher levels gain little more.
const pageCompression = 5

// SendCompressed gzips a whole answer if the browser can read that. Echo's middleware would use the standard
// library's compressor, which takes twice as long.
func SendCompressed(c echo.Context, status int, contentType string, body []byte) error {
	if !ChooseGzip(c) {
		return c.Blob(status, contentType, body)
	}
	c.Response().Header().Set(echo.HeaderContentType, contentType)
	c.Response().WriteHeader(status)
	packer := gzkp.NewWriter(c.Response(), pageCompression)
	_, err := packer.Write(body)
	return errors.Join(err, packer.Close())
}

// ChooseGzip reports whether the answer is to be gzipped, and sets the headers that say so.
func ChooseGzip(c echo.Context) bool {
	c.Response().Header().Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
	accepted := acceptsGzip(c.Request())
	if accepted {
		c.Response().Header().Set(echo.HeaderContentEncoding, "gzip")
	}
	return accepted
}

// acceptsGzip reads a header such as "br, gzip;q=0.5", where a weight of 0 is a refusal.
func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(r.Header.Get(echo.HeaderAcceptEncoding), ",") {
		coding, parameters, _ := mime.ParseMediaType(item) // an item that cannot be read is not gzip
		if coding == "gzip" {
			weight, _ := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return weight > 0
		}
	}
	return false
}

// AllowTime extends the server's timeouts for a large file on a slow line. That fails only where there are none.
func AllowTime(r VisitorRequest) {
	controller := http.NewResponseController(r.Response())
	deadline := time.Now().Add(limits.TransferTime)
	_ = controller.SetReadDeadline(deadline)
	_ = controller.SetWriteDeadline(deadline)
}
