package handlers

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"path"

	"amerikaner/db"
	"amerikaner/db/archive"
	"amerikaner/scoring"
	"amerikaner/views"
)

func showExport(r gameRequest) error { return r.show(views.Export(r.viewer, r.game)) }

func showPrintout(r gameRequest) error { return r.show(views.Printout(r.viewer, r.game)) }

func exportGame(r gameRequest) error {
	return r.download("amerikaner-"+r.game.Date, db.Collection{Games: []db.Game{r.game}}, func(w archive.Words) archive.Spreadsheet {
		return archive.GameSpreadsheet(r.game, w)
	})
}

func (s *Server) exportTable(r tableRequest) error {
	allowTime(r.request)
	all, err := s.store.Export(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.download("amerikaner-all-"+r.viewer.Today(), all, func(w archive.Words) archive.Spreadsheet {
		return archive.TableSpreadsheet(all.Games, w)
	})
}

// download answers with games in the format that the route ends in. The file's name holds no player's
// name, since not every system can save every name.
func (r request) download(name string, games db.Collection, spreadsheet func(archive.Words) archive.Spreadsheet) error {
	contentType, write := "application/json", func(w io.Writer) error { return archive.WriteJSON(w, games) }
	switch path.Ext(r.Path()) {
	case ".csv":
		contentType, write = "text/csv; charset=utf-8", spreadsheet(r.viewer.SpreadsheetWords()).WriteCSV
	case ".xlsx":
		contentType, write = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", spreadsheet(r.viewer.SpreadsheetWords()).WriteXLSX
	}
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + path.Ext(r.Path())}))
	return r.Blob(http.StatusOK, contentType, file.Bytes())
}

// showBlankSheet has the rules and the number of players of the table's last game.
func (s *Server) showBlankSheet(r tableRequest) error {
	games, err := s.store.LastStarted(r.ctx(), r.phone.TableID, 1)
	if err != nil {
		return err
	}
	if len(games) == 0 {
		const usual = 4
		return r.show(views.BlankSheet(r.viewer, scoring.Defaults(usual), usual))
	}
	return r.show(views.BlankSheet(r.viewer, games[0].Rules, len(games[0].Players)))
}
