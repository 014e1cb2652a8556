package web

import (
	"io"

	"github.com/labstack/echo/v4"
)

// writeBody does not compress on a phone. The answer travels nowhere, and a compressor would add to the download.
func writeBody(c echo.Context, write func(io.Writer) error) error { return write(c.Response()) }
