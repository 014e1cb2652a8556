//go:build !js

package web

import (
	"cmp"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp/writer/gzkp"
	"github.com/labstack/echo/v4"
)

// pageCompression makes a game page a tenth smaller than the fastest level does. Higher levels gain little more.
const pageCompression = 5

// writeBody lets a function write the answer's body, and gzips that if the browser can read it.
// Echo's middleware would use the standard library's compressor, which takes twice as long.
func writeBody(c echo.Context, write func(io.Writer) error) error {
	if !ChooseGzip(c) {
		return write(c.Response())
	}
	packer := gzkp.NewWriter(c.Response(), pageCompression)
	if err := write(packer); err != nil {
		return err
	}
	return packer.Close()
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
