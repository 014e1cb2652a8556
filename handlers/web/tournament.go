package web

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tournament"
)

// TournamentRequest is a request about one tournament.
type TournamentRequest struct {
	TableRequest
	Tournament tournament.Played
}

// AtTournament lets in the phones at the table of the tournament that the URL names. An export can bring the same
// tournament to two tables, and then the device's current one comes first.
func (app *App) AtTournament(handle func(TournamentRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		phones, err := app.store.PhonesOf(r.Ctx(), r.Device)
		if err != nil {
			return err
		}
		for _, phone := range phones {
			played, err := r.LoadTournament(phone.TableID, r.Param("tournament"))
			if errors.Is(err, game.ErrNotFound) {
				continue
			}
			if err != nil {
				return err
			}
			return app.ServeAt(r, phone, func(r TableRequest) error { return handle(TournamentRequest{r, played}) })
		}
		return game.ErrNotFound
	})
}

// LoadTournament reads one of a table's tournaments with its games, or gives game.ErrNotFound.
func (r VisitorRequest) LoadTournament(table int64, id string) (tournament.Played, error) {
	all, err := r.Store.Tournaments(r.Ctx(), table)
	if err != nil {
		return tournament.Played{}, err
	}
	t, err := tournament.Find(all, id)
	if err != nil {
		return tournament.Played{}, err
	}
	return r.WithGames(table, t)
}

// WithGames reads the games of one of a table's tournaments.
func (r VisitorRequest) WithGames(table int64, t tournament.Tournament) (tournament.Played, error) {
	games, err := r.Store.Find(r.Ctx(), history.Filter{Table: table, Tournament: t.ID})
	return t.With(table, games), err
}

// Overviews sums up some of the table's tournaments, from the summaries that the statistics keep.
func (r TableRequest) Overviews(of []tournament.Tournament) ([]tournament.Overview, error) {
	if len(of) == 0 {
		return nil, nil
	}
	tally, tallyErr := r.Store.Tally(r.Ctx(), r.Phone.TableID, history.YearPeriod(""))
	players, playersErr := r.Store.Players(r.Ctx(), r.Phone.TableID)
	return tournament.Overviews(of, tally.Games, players), errors.Join(tallyErr, playersErr)
}

// TournamentOf reads a game's tournament. It is nil for an ordinary game.
func (r VisitorRequest) TournamentOf(g game.Game) (*tournament.Played, error) {
	if g.Tournament.ID == "" {
		return nil, nil
	}
	played, err := r.LoadTournament(g.TableID, g.Tournament.ID)
	if errors.Is(err, game.ErrNotFound) { // a phone with no signal may not have learnt that it was deleted
		return nil, nil
	}
	return &played, err
}

// TournamentThatIsOn returns the table's newest tournament that has not ended, if it is being played, and otherwise nil.
func (r VisitorRequest) TournamentThatIsOn(table int64) (*tournament.Played, error) {
	all, err := r.Store.Tournaments(r.Ctx(), table)
	i := slices.IndexFunc(all, func(t tournament.Tournament) bool { return !t.Ended })
	if err != nil || i < 0 {
		return nil, err
	}
	played, err := r.WithGames(table, all[i])
	if err != nil || !played.IsOn(r.Viewer.Now) {
		return nil, err
	}
	return &played, nil
}
