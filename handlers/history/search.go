package history

import (
	"strings"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	views "amerikaner/views/history"
	"amerikaner/views/ui"
)

const historyPage = 25

func showHistory(r web.TableRequest) error {
	asked, err := periodAsked(r)
	if err != nil {
		return err
	}
	search := history.Search{
		Period: &asked.Period,
		Words:  r.QueryParam("q"), Year: r.QueryParam("year"), State: r.QueryParam("state"), After: r.QueryParam("after"),
		Player: web.ParseID(r.QueryParam("player")), Winner: web.ParseID(r.QueryParam("winner")),
	}
	games, more, err := searchGames(r, search)
	if err != nil {
		return err
	}
	years, err := years(r)
	if err != nil {
		return err
	}
	page := views.HistoryPage{Filter: ui.Form{Values: r.QueryParams()}, Games: games, More: more, Years: years, Players: asked.Players, Period: asked.Period}
	return r.Show(views.History(r.Viewer, page))
}

// searchGames finds one page of games, and says whether there are more.
func searchGames(r web.TableRequest, search history.Search) (games []game.Game, more bool, err error) {
	find := func(filter history.Filter) ([]game.Game, error) { return r.Store.Find(r.Ctx(), filter) }
	return search.Run(r.Phone.TableID, historyPage, find)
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
