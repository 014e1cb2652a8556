package web

import (
	"io"
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
)

// SendGameFile answers with games as a JSON download. It adds the extension to the name.
func (r VisitorRequest) SendGameFile(name string, games history.Collection) error {
	return r.SendFile(name+".json", "application/json", func(w io.Writer) error { return gamefile.WriteJSON(w, games) })
}

// SendFile sends a file as it is written, so that a large one is never held whole.
func (r VisitorRequest) SendFile(name, contentType string, write func(io.Writer) error) error {
	header := r.Response().Header()
	header.Set(echo.HeaderContentType, contentType)
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	err := writeBody(r, write)
	if err != nil && r.Response().Committed {
		panic(http.ErrAbortHandler) // this breaks the connection, so that half a file is not taken for a whole one
	}
	if err != nil { // an error page follows
		header.Del(echo.HeaderContentType)
		header.Del(echo.HeaderContentDisposition)
	}
	return err
}
