package play

import (
	"cmp"
	"errors"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	views "amerikaner/views/play"
	"amerikaner/views/ui"
)

// ShowGame answers with the game screen.
func ShowGame(r web.GameRequest) error {
	g := r.Game.Score()
	after, err := afterwards(r.VisitorRequest, g)
	if err != nil {
		return err
	}
	after.Disputed, err = otherDisputedGame(r)
	if err != nil {
		return err
	}
	return r.Show(screen(r.VisitorRequest, g, panelWithoutScript(r, g), after))
}

// showGameOrItsTournament is ShowGame, but also knows what to do with a game in the bin that nobody has played while a
// tournament is on. Its heat has been drawn again, so whoever had it open goes on to their new game.
func showGameOrItsTournament(r web.GameRequest) error {
	if !r.Game.Binned {
		return ShowGame(r)
	}
	wasDiscarded := len(r.Game.Rows) == 0 && r.Game.Tournament.ID == ""
	if !wasDiscarded || r.Viewer.Fragment {
		return game.ErrNotFound
	}
	played, err := r.TournamentThatIsOn(r.Game.TableID)
	if err != nil || played == nil {
		return cmp.Or(err, game.ErrNotFound)
	}
	return r.SeeOther(r.Viewer.OwnPlaceIn(*played))
}

// screen returns the game screen. Its header tells the script to swap it in for the game, even if the form was in a
// dialog.
func screen(r web.VisitorRequest, g game.Scored, form ui.Form, after views.Afterwards) templ.Component {
	r.Response().Header().Set("HX-Retarget", "#game")
	return views.GameScreen(r.Viewer, g, form, after)
}

// afterwards loads what the screen of a finished game says about the evening, the season and the rematch.
// A game in a tournament gets that instead, also before its first row.
func afterwards(r web.VisitorRequest, g game.Scored) (views.Afterwards, error) {
	if !g.Sheet.Over() && len(g.Rows) > 0 {
		return views.Afterwards{}, nil
	}
	if played, err := r.TournamentOf(g.Game); played != nil || err != nil || !g.Sheet.Over() {
		return views.Afterwards{Tournament: played}, err
	}
	seasons, err := r.SeasonsBeside(g.Game)
	if err != nil {
		return views.Afterwards{}, err
	}
	summary, err := web.StandingsInBrief(r, g.TableID, g.Evening(), seasons)
	if err != nil {
		return views.Afterwards{}, err
	}
	after := views.Afterwards{Summary: &summary}
	rematch, err := r.Store.RematchOf(r.Ctx(), g.Game)
	if err == nil {
		after.RematchStarted = true
		after.RematchOver = rematch.Sheet().Over()
	} else if !errors.Is(err, game.ErrNotFound) {
		return after, err
	}
	return after, nil
}

// otherDisputedGame returns the ID of the table's newest other game that waits for a comparison, or "". The screen
// points it out, since players who have gone on to the rematch see neither that game nor the home page.
func otherDisputedGame(r web.GameRequest) (string, error) {
	if r.App.OnPhone { // a choice needs a signal
		return "", nil
	}
	disputed, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Game.TableID, Status: history.Disputed, Order: history.NewestFirst})
	for _, other := range disputed {
		if other.ID != r.Game.ID && !other.Binned && other.TakesCorrections(r.FromGuest(), r.Viewer.Now) {
			return other.ID, nil
		}
	}
	return "", err
}

func showMenu(r web.GameRequest) error { return r.Show(views.Menu(r.Viewer, r.Game)) }
