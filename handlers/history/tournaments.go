package history

import (
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
)

// tournamentsOf lists the tournaments that some games belong to.
func tournamentsOf(r web.TableRequest, games []game.Game) ([]tournament.Tournament, error) {
	wanted := map[string]bool{}
	for _, g := range games {
		if g.Tournament.ID != "" {
			wanted[g.Tournament.ID] = true
		}
	}
	if len(wanted) == 0 {
		return nil, nil
	}
	all, err := r.Store.Tournaments(r.Ctx(), r.Phone.TableID)
	return slices.DeleteFunc(all, func(t tournament.Tournament) bool { return !wanted[t.ID] }), err
}

// tournamentsWon lists those that began in a period, and that a player won. The latest is first.
func tournamentsWon(r web.TableRequest, player int64, period history.Period) ([]tournament.Overview, error) {
	all, err := r.Store.Tournaments(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return nil, err
	}
	overviews, err := r.Overviews(all)
	return slices.DeleteFunc(overviews, func(o tournament.Overview) bool {
		return !period.Covers(o.Evening) || !slices.Contains(tables.IDsOf(o.Winners), player)
	}), err
}
