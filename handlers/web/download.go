package web

import (
	"io"
	"mime"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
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
	controller, started := http.NewResponseController(r.Response()), time.Now()
	err := writeBody(r, func(w io.Writer) error { return write(leavingBody{w, controller, started}) })
	if err != nil && r.Response().Committed {
		panic(http.ErrAbortHandler) // this breaks the connection, so that half a file is not taken for a whole one
	}
	if err != nil { // an error page follows
		header.Del(echo.HeaderContentType)
		header.Del(echo.HeaderContentDisposition)
	}
	return err
}

// leavingBody gives up on a download that stalls or takes too long, since the table's next export waits for it.
type leavingBody struct {
	io.Writer
	controller *http.ResponseController
	started    time.Time
}

func (b leavingBody) Write(p []byte) (written int, err error) {
	const pieceSize = 16_000 // a slow line must manage one in a pause
	for piece := range slices.Chunk(p, pieceSize) {
		_ = b.controller.SetWriteDeadline(time.Now().Add(min(limits.TransferPause, limits.TransferTime-time.Since(b.started))))
		n, err := b.Writer.Write(piece)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
