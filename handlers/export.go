package handlers

import (
	"bytes"
	"mime"
	"net/http"
	"path"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/internal/xlsx"
	"amerikaner/scoring"
	"amerikaner/views"
)

func showExport(r gameRequest) error { return r.show(views.Export(r.viewer, r.game)) }

func showPrintout(r gameRequest) error { return r.show(views.Printout(r.viewer, r.game)) }

func exportGame(r gameRequest) error {
	return r.download("amerikaner-"+r.game.Date, game.Collection{Games: []game.Game{r.game}}, func(w archive.Words) archive.Spreadsheet {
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
func (r request) download(name string, games game.Collection, spreadsheet func(archive.Words) archive.Spreadsheet) error {
	var file bytes.Buffer
	var contentType string
	var err error
	switch path.Ext(r.Path()) {
	case ".csv":
		contentType = "text/csv; charset=utf-8"
		err = spreadsheet(r.viewer.SpreadsheetWords()).WriteCSV(&file)
	case ".xlsx":
		contentType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		err = xlsx.Write(&file, spreadsheet(r.viewer.SpreadsheetWords()))
	default:
		contentType = "application/json"
		err = archive.WriteJSON(&file, games)
	}
	if err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + path.Ext(r.Path())}))
	return sendCompressed(r, http.StatusOK, contentType, file.Bytes())
}

// showBlankSheet has the rules and the number seated at the end of the table's last game.
func (s *Server) showBlankSheet(r tableRequest) error {
	games, err := s.store.LastStarted(r.ctx(), r.phone.TableID, 1)
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return r.show(views.BlankSheet(r.viewer, scoring.Defaults(scoring.BestNumber), scoring.BestNumber))
	}
	last := games[0].Sheet().Seating()
	return r.show(views.BlankSheet(r.viewer, last.Rules, len(last.Seated)))
}
