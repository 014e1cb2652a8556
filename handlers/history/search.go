package history

import (
	"cmp"
	"strings"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
	views "amerikaner/views/history"
	"amerikaner/views/ui"
)

// pageSize is how many games or hands are listed at a time.
const pageSize = 25

func showHistory(r web.TableRequest) error {
	f, err := periodAsked(r)
	if err != nil {
		return err
	}
	page := views.HistoryPage{Filter: ui.Form{Values: r.QueryParams()}, Players: f.Players, Period: f.Period}
	page.Filter.Error = r.Viewer.Refusal(cmp.Or(f.Period.Check(), history.YearPeriod(r.QueryParam(forms.YearField)).Check()), nil)
	page.Years, err = years(r)
	if err != nil {
		return err
	}
	names, err := knownNames(r, f)
	if err != nil {
		return err
	}
	// The plain list reads only its own page, which matters on a phone with no signal.
	filter := history.Filter{Before: r.QueryParam(forms.AfterField)}
	if search := forms.DecodeSearch(r.QueryParams(), names, f.Seasons); !search.IsEmpty() || f.Period.Kind != history.AllTime {
		tally, err := r.Store.Tally(r.Ctx(), r.Phone.TableID, f.Period)
		if err != nil {
			return err
		}
		page.Searched = true
		filter.IDs, page.Count = search.Run(tally.Games, filter.Before, pageSize+1)
	}
	page.Games, page.More, err = pageOfGames(r, filter)
	if err != nil {
		return err
	}
	page.Tournaments, err = tournamentsOf(r, page.Games)
	if err != nil {
		return err
	}
	return r.Show(views.History(r.Viewer, page))
}

// pageOfGames finds the newest games that a filter picks, and says whether there are more.
func pageOfGames(r web.TableRequest, filter history.Filter) (games []game.Game, more bool, err error) {
	filter.Table, filter.Order, filter.Limit = r.Phone.TableID, history.NewestFirst, pageSize+1
	games, err = r.Store.Find(r.Ctx(), filter)
	return games[:min(len(games), pageSize)], len(games) > pageSize, err
}

func showHands(r web.TableRequest, f ui.Figures) (err error) {
	page := views.HandsPage{Figures: f, Filter: ui.Form{Values: r.QueryParams()}}
	page.Years, err = years(r)
	if err != nil {
		return err
	}
	names, err := knownNames(r, f)
	if err != nil {
		return err
	}
	search, err := forms.DecodeHandSearch(r.QueryParams(), names, f.Seasons)
	if err := cmp.Or(f.Period.Check(), err); err != nil {
		page.Filter.Error = r.Viewer.Refusal(err, nil)
	} else {
		page.Search, page.Found = search, search.Run(f.Games, r.QueryParam(forms.AfterField), pageSize)
	}
	return r.Show(views.Hands(r.Viewer, page))
}

// knownNames is the table's players, and the spellings of them that were merged away.
func knownNames(r web.TableRequest, f ui.Figures) ([]tables.Player, error) {
	spellings, err := r.Store.Spellings(r.Ctx(), r.Phone.TableID)
	return spellings.Beside(f.Players), err
}

// years lists the years in which a table has played, newest first. It looks up one evening of each, and reads no game.
func years(r web.TableRequest) ([]string, error) {
	var years []string
	earlier := stats.AllTime()
	for {
		last, err := r.Store.Evenings(r.Ctx(), history.Filter{Table: r.Phone.TableID, Period: &earlier, Limit: 1})
		if err != nil || len(last) == 0 {
			return years, err
		}
		year, _, _ := strings.Cut(last[0], "-")
		years = append(years, year)
		earlier.Until = year
	}
}

func showBin(r web.TableRequest) error {
	games, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Status: history.Binned, Order: history.NewestFirst})
	if err != nil {
		return err
	}
	return r.Show(views.Bin(r.Viewer, r.Phone.TableID, games))
}
