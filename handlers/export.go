package handlers

import (
	"errors"
	"io"
	"mime"
	"net/http"

	"github.com/klauspost/compress/gzhttp/writer/gzkp"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/scoring"
	"amerikaner/views"
)

func showExport(r gameRequest) error { return r.show(views.Export(r.viewer, r.game)) }

func showPrintout(r gameRequest) error { return r.show(views.Printout(r.viewer, r.game)) }

// fileFormat is one that games can be downloaded in.
type fileFormat struct {
	extension, contentType string
	// writeSheet is nil for the game file, which is no spreadsheet.
	writeSheet func(io.Writer, export.Spreadsheet) error
}

var (
	jsonFile = fileFormat{".json", "application/json", nil}
	csvFile  = fileFormat{".csv", "text/csv; charset=utf-8", func(w io.Writer, s export.Spreadsheet) error { return s.WriteCSV(w) }}
)

func (s *Server) addExports(format fileFormat) {
	s.get("/games/:id/export"+format.extension, s.atGame(format.exportGame))
	s.get("/export"+format.extension, s.atShownTable(func(r tableRequest) error { return s.exportTable(r, format) }))
}

func (f fileFormat) exportGame(r gameRequest) error {
	return r.download("amerikaner-"+r.game.Date, f, history.Collection{Games: []game.Game{r.game}}, func(w export.Words) export.Spreadsheet {
		return export.GameSpreadsheet(r.game, w)
	})
}

func (s *Server) exportTable(r tableRequest, format fileFormat) error {
	allowTime(r.request)
	all, err := s.tablesCollection(r)
	if err != nil {
		return err
	}
	return r.download("amerikaner-all-"+r.viewer.Today(), format, all, func(w export.Words) export.Spreadsheet {
		return export.TableSpreadsheet(all.Games, w)
	})
}

// tablesCollection is all that a table has, except its bin.
func (s *Server) tablesCollection(r tableRequest) (history.Collection, error) {
	table, tableErr := s.tableOf(r)
	games, gamesErr := s.store.Find(r.ctx(), history.Filter{Table: table.ID})
	players, playersErr := s.store.Players(r.ctx(), table.ID)
	seasons, seasonsErr := s.store.Seasons(r.ctx(), table.ID)
	return history.TablesCollection(table.Name, games, players, seasons), errors.Join(tableErr, gamesErr, playersErr, seasonsErr)
}

// download answers with games as a file. Its name holds no player's name, since not every system can save every name.
func (r request) download(name string, format fileFormat, games history.Collection, spreadsheet func(export.Words) export.Spreadsheet) error {
	return r.sendFile(name+format.extension, format.contentType, func(w io.Writer) error {
		if format.writeSheet == nil {
			return gamefile.WriteJSON(w, games)
		}
		return format.writeSheet(w, spreadsheet(r.viewer.SpreadsheetWords()))
	})
}

// sendFile sends a file as it is written, so that a large one is never held whole.
func (r request) sendFile(name, contentType string, write func(io.Writer) error) error {
	header := r.Response().Header()
	header.Set(echo.HeaderContentType, contentType)
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	err := writeCompressed(r, write)
	if err != nil && r.Response().Committed {
		panic(http.ErrAbortHandler) // this breaks the connection, so that half a file is not taken for a whole one
	}
	if err != nil { // an error page follows
		header.Del(echo.HeaderContentType)
		header.Del(echo.HeaderContentDisposition)
	}
	return err
}

func writeCompressed(r request, write func(io.Writer) error) error {
	if !chooseGzip(r) {
		return write(r.Response())
	}
	packer := gzkp.NewWriter(r.Response(), pageCompression)
	if err := write(packer); err != nil {
		return err
	}
	return packer.Close()
}

// showBlankSheet has the rules and the number seated at the end of the table's last game.
func (s *Server) showBlankSheet(r tableRequest) error {
	games, err := s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Order: history.NewestFirst, Limit: 1})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return r.show(views.BlankSheet(r.viewer, scoring.Defaults(scoring.BestNumber), scoring.BestNumber))
	}
	last := games[0].Sheet().Seating()
	return r.show(views.BlankSheet(r.viewer, last.Rules, len(last.Seated)))
}
