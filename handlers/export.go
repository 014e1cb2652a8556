package handlers

import (
	"bytes"
	"io"
	"mime"
	"net/http"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views"
)

func showExport(r gameRequest) error { return r.show(views.Export(r.viewer, r.game)) }

func showPrintout(r gameRequest) error { return r.show(views.Printout(r.viewer, r.game)) }

// fileFormat is one that games can be downloaded in.
type fileFormat struct {
	extension, contentType string
	// writeSheet is nil for the game file, which is no spreadsheet.
	writeSheet func(io.Writer, archive.Spreadsheet) error
}

var (
	jsonFile = fileFormat{".json", "application/json", nil}
	csvFile  = fileFormat{".csv", "text/csv; charset=utf-8", func(w io.Writer, s archive.Spreadsheet) error { return s.WriteCSV(w) }}
)

func (s *Server) addExports(format fileFormat) {
	s.get("/games/:id/export"+format.extension, s.atGame(format.exportGame))
	s.get("/export"+format.extension, s.atShownTable(func(r tableRequest) error { return s.exportTable(r, format) }))
}

func (f fileFormat) exportGame(r gameRequest) error {
	return r.download("amerikaner-"+r.game.Date, f, game.Collection{Games: []game.Game{r.game}}, func(w archive.Words) archive.Spreadsheet {
		return archive.GameSpreadsheet(r.game, w)
	})
}

func (s *Server) exportTable(r tableRequest, format fileFormat) error {
	allowTime(r.request)
	all, err := s.store.Export(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.download("amerikaner-all-"+r.viewer.Today(), format, all, func(w archive.Words) archive.Spreadsheet {
		return archive.TableSpreadsheet(all.Games, w)
	})
}

// download answers with games as a file. Its name holds no player's name, since not every system can save every name.
func (r request) download(name string, format fileFormat, games game.Collection, spreadsheet func(archive.Words) archive.Spreadsheet) error {
	var file bytes.Buffer
	var err error
	if format.writeSheet == nil {
		err = archive.WriteJSON(&file, games)
	} else {
		err = format.writeSheet(&file, spreadsheet(r.viewer.SpreadsheetWords()))
	}
	if err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + format.extension}))
	return sendCompressed(r, http.StatusOK, format.contentType, file.Bytes())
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
