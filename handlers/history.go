package handlers

import (
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

const historyPage = 25

func (s *Server) showHistory(r tableRequest) error {
	asked, err := s.periodAsked(r)
	if err != nil {
		return err
	}
	search := history.Search{
		Period: &asked.Period,
		Words:  r.QueryParam("q"), Year: r.QueryParam("year"), State: r.QueryParam("state"), After: r.QueryParam("after"),
		Player: idIn(r.QueryParam("player")), Winner: idIn(r.QueryParam("winner")),
	}
	games, more, err := s.search(r, search)
	if err != nil {
		return err
	}
	years, err := s.years(r)
	if err != nil {
		return err
	}
	page := views.HistoryPage{Filter: views.Form{Values: r.QueryParams()}, Games: games, More: more, Years: years, Players: asked.Players, Period: asked.Period}
	return r.show(views.History(r.viewer, page))
}

// search finds one page of games, and says whether there are more.
func (s *Server) search(r tableRequest, search history.Search) (games []game.Game, more bool, err error) {
	find := func(filter history.Filter) ([]game.Game, error) { return s.store.Find(r.ctx(), filter) }
	return search.Run(r.phone.TableID, historyPage, find)
}

// years lists those in which a table has played, newest first. It looks up one evening of each, and reads no game.
func (s *Server) years(r tableRequest) ([]string, error) {
	var years []string
	earlier := stats.AllTime()
	for {
		last, err := s.store.Evenings(r.ctx(), history.Filter{Table: r.phone.TableID, Period: &earlier, Limit: 1})
		if err != nil || len(last) == 0 {
			return years, err
		}
		year, _, _ := strings.Cut(last[0], "-")
		years = append(years, year)
		earlier.Until = year
	}
}

func (s *Server) showBin(r tableRequest) error {
	games, err := s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Status: history.Binned, Order: history.NewestFirst})
	if err != nil {
		return err
	}
	return r.show(views.Bin(r.viewer, r.phone.TableID, games))
}
