package transfer

import (
	"errors"
	"io"
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring"
	views "amerikaner/views/transfer"
)

func showExport(r web.GameRequest) error { return r.Show(views.Export(r.Viewer, r.Game)) }

func showPrintout(r web.GameRequest) error { return r.Show(views.Printout(r.Viewer, r.Game)) }

// spreadsheetFormat is a kind of file that games can be downloaded in, besides the game file.
type spreadsheetFormat struct {
	extension, contentType string
	write                  func(io.Writer, export.Spreadsheet) error
}

var csvFile = spreadsheetFormat{".csv", "text/csv; charset=utf-8", func(w io.Writer, s export.Spreadsheet) error { return s.WriteCSV(w) }}

// gameFileName has no player's name in it, since not every system can save a file under every name.
func gameFileName(r web.GameRequest) string   { return "amerikaner-" + r.Game.Date }
func tableFileName(r web.TableRequest) string { return "amerikaner-all-" + r.Viewer.Today() }

func exportGame(r web.GameRequest) error {
	games := []game.Game{r.Game}
	extras, err := r.Store.Extras(r.Ctx(), r.Game.TableID, games)
	if err != nil {
		return err
	}
	return r.SendGameFile(gameFileName(r), history.Collection{Games: games, Extras: extras})
}

func exportTable(r web.TableRequest) error {
	web.AllowTime(r.VisitorRequest)
	all, err := tablesCollection(r)
	if err != nil {
		return err
	}
	return r.SendGameFile(tableFileName(r), all)
}

func (f spreadsheetFormat) exportGame(r web.GameRequest) error {
	return f.send(r.VisitorRequest, gameFileName(r), export.GameSpreadsheet(r.Game, r.Viewer.SpreadsheetWords()))
}

func (f spreadsheetFormat) exportTable(r web.TableRequest) error {
	web.AllowTime(r.VisitorRequest)
	games, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID})
	if err != nil {
		return err
	}
	return f.send(r.VisitorRequest, tableFileName(r), export.TableSpreadsheet(games, r.Viewer.SpreadsheetWords()))
}

func (f spreadsheetFormat) send(r web.VisitorRequest, name string, sheet export.Spreadsheet) error {
	return r.SendFile(name+f.extension, f.contentType, func(w io.Writer) error { return f.write(w, sheet) })
}

// tablesCollection loads all that a table's export holds. A guest's has no more than a guest's pages show, which is not
// the rounds of the games in the bin, the spellings, or every rename.
func tablesCollection(r web.TableRequest) (history.Collection, error) {
	ctx := r.Ctx()
	table, tableErr := r.Table()
	all := history.Collection{TableName: table.Name}
	var gamesErr, seasonsErr, binErr, renamesErr, spellingsErr, extrasErr error
	all.Games, gamesErr = r.Store.Find(ctx, history.Filter{Table: table.ID})
	all.Seasons, seasonsErr = r.Store.Seasons(ctx, table.ID)
	if !r.Phone.Guest {
		all.Bin, binErr = r.Store.Find(ctx, history.Filter{Table: table.ID, Status: history.Binned})
		all.Renames, renamesErr = r.Store.NameChanges(ctx, table.ID)
		all.Remembered, spellingsErr = r.Store.Spellings(ctx, table.ID)
	}
	// A game that was binned between the two readings is in both.
	counting := history.FileIDs(all.Games)
	all.Bin = slices.DeleteFunc(all.Bin, func(g game.Game) bool { return counting[g.ID] != "" })
	all.Extras, extrasErr = r.Store.Extras(ctx, table.ID, all.AllGames())
	players, playersErr := r.Store.Players(ctx, table.ID)
	tournaments, tournamentsErr := r.Store.Tournaments(ctx, table.ID)
	all = all.WithPlayers(players).WithTournaments(tournaments, players)
	return all, errors.Join(tableErr, gamesErr, seasonsErr, binErr, renamesErr, spellingsErr, extrasErr, playersErr, tournamentsErr)
}

// showBlankSheet shows a sheet to print, with the rules and the number of players that the table's last game ended
// with.
func showBlankSheet(r web.TableRequest) error {
	games, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Order: history.NewestFirst, Limit: 1})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return r.Show(views.BlankSheet(r.Viewer, scoring.Defaults(scoring.BestNumber), scoring.BestNumber))
	}
	last := games[0].Sheet().Seating()
	return r.Show(views.BlankSheet(r.Viewer, last.Rules, len(last.Seated)))
}
