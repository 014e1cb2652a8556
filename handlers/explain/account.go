package explain

import (
	"strconv"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	views "amerikaner/views/explain"
	"amerikaner/views/ui"
)

func showAccount(r web.GameRequest) error {
	seat, err := strconv.Atoi(r.Param("seat"))
	if err != nil || !r.Game.TakesPart(seat) {
		return game.ErrNotFound
	}
	now, err := chancesNow(r)
	if err != nil {
		return err
	}
	return r.Show(views.Account(r.Viewer, r.Game, seat, now))
}

// showEnd explains how a game ended. For one that is still on, it says what each player needs to win.
func showEnd(r web.GameRequest) error {
	end := r.Game.Sheet().End
	if !end.Over() {
		return showNeeds(r)
	}
	if !end.Finished() {
		return r.Show(views.End(r.Viewer, r.Game, ui.Figures{}, nil))
	}
	tally, err := r.Store.Tally(r.Ctx(), r.Game.TableID, history.YearPeriod(""))
	if err != nil {
		return err
	}
	players, err := r.Store.Players(r.Ctx(), r.Game.TableID)
	if err != nil {
		return err
	}
	course, err := chancesThroughout(r)
	if err != nil {
		return err
	}
	return r.Show(views.End(r.Viewer, r.Game, ui.Figures{Tally: tally, Players: players}, course))
}

func showNeeds(r web.GameRequest) error {
	now, err := chancesNow(r)
	if err != nil {
		return err
	}
	return r.Show(views.Needs(r.Viewer, r.Game, now))
}
