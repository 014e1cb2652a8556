package handlers

import (
	"bytes"
	"io"
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/db"
	"amerikaner/db/archive"
)

func exportGame(r gameRequest) error {
	return r.download("amerikaner-"+r.game.Date+".json", echo.MIMEApplicationJSON, func(w io.Writer) error {
		return archive.WriteJSON(w, []db.Game{r.game})
	})
}

// download answers with a file. Names are left out of the file's name, since not every system can save them.
func (r request) download(name, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.Blob(http.StatusOK, contentType, file.Bytes())
}
