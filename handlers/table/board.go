//go:build !js

package table

import (
	"slices"
	"strconv"

	"amerikaner/db"
	"amerikaner/handlers/web"
	"amerikaner/internal/board"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	views "amerikaner/views/table"
	"amerikaner/views/ui"
)

// A board chooses among the games that were last changed, and those that were last started.
const (
	boardLastChanged = board.MostGames + 4
	boardLastStarted = 4
)

func (s *server) showBoard(r web.GameRequest) error {
	// A chat app caches a picture by its address, so the address changes whenever the game does.
	picture := s.Origin(r) + paths.WatchPicture.For(r.Game.Watch) + "?at=" + strconv.Itoa(len(r.Game.Log))
	if !r.Viewer.Fragment {
		r.Viewer.InChats = ui.GamePreview(r.Viewer, r.Game, picture)
	}
	return r.Show(views.Board(r.Viewer, r.Game))
}

func (s *server) showTablesBoard(r web.VisitorRequest, table int64) error {
	r.Viewer.InChats = ui.NamelessPreview(r.Viewer)
	secret := tables.BoardSecretIn(r.Param("secret"))
	shown, err := s.chooseForBoard(r, table)
	switch {
	case err != nil:
		return err
	case shown.Tournament != nil:
		code, err := s.codeFor(r, *shown.Tournament)
		if err != nil {
			return err
		}
		return r.Show(views.TournamentBoard(r.Viewer, secret, *shown.Tournament, shown.Games, code))
	case len(shown.Games) == 0:
		return r.Show(views.EmptyBoard(r.Viewer, secret))
	case len(shown.Games) == 1:
		return showOneGame(r, table, secret, shown.Games[0])
	}
	return r.Show(views.GamesBoard(r.Viewer, secret, shown.Games))
}

func (s *server) chooseForBoard(r web.VisitorRequest, table int64) (board.Shown, error) {
	changed, err := s.DB.Find(r.Ctx(), history.Filter{Table: table, Order: history.LastChangedFirst, Limit: boardLastChanged})
	if err != nil {
		return board.Shown{}, err
	}
	// After an import, the games that were last changed are all old ones.
	newest, err := s.DB.Find(r.Ctx(), history.Filter{Table: table, Order: history.NewestFirst, Limit: boardLastStarted})
	if err != nil {
		return board.Shown{}, err
	}
	recent := slices.Concat(changed, newest)
	tournaments, err := s.recentTournaments(r, table, recent)
	return board.Choose(recent, tournaments, r.Viewer.Now), err
}

// recentTournaments reads the tournaments of some games, and the table's newest unless that has ended.
func (s *server) recentTournaments(r web.VisitorRequest, table int64, games []game.Game) ([]tournament.Played, error) {
	all, err := s.DB.Tournaments(r.Ctx(), table)
	if err != nil {
		return nil, err
	}
	var recent []tournament.Played
	for i, t := range all {
		hasAGame := slices.ContainsFunc(games, func(g game.Game) bool { return g.Tournament.ID == t.ID })
		if !hasAGame && (i > 0 || t.Ended) {
			continue
		}
		played, err := r.WithGames(table, t)
		if err != nil {
			return nil, err
		}
		recent = append(recent, played)
	}
	return recent, nil
}

// codeFor returns the address for a QR code that lets guests in to a tournament. It is "" unless the organiser has asked
// for one, and the tournament is on.
func (s *server) codeFor(r web.VisitorRequest, cup tournament.Played) (string, error) {
	if !cup.CodeOnTV || !cup.IsOn(r.Viewer.Now) {
		return "", nil
	}
	links, err := s.DB.Links(r.Ctx(), cup.TableID)
	if err != nil {
		return "", err
	}
	return s.PhoneOrigin(r) + paths.TournamentJoin.For(cup.ID, db.TournamentSecret(links.Guest, cup.ID)), nil
}

func (s *server) printTournament(r web.TournamentRequest) error {
	code, err := s.codeFor(r.VisitorRequest, r.Tournament)
	if err != nil {
		return err
	}
	return r.Show(views.TournamentPrintout(r.Viewer, r.Tournament, code))
}

func showOneGame(r web.VisitorRequest, table int64, secret string, g game.Scored) error {
	var err error
	var seasons []history.Season
	if g.Sheet.Over() {
		seasons, err = r.SeasonsBeside(g.Game)
		if err != nil {
			return err
		}
	}
	summary, err := web.StandingsOf(r, table, g.Evening(), seasons)
	if err != nil {
		return err
	}
	return r.Show(views.TableBoard(r.Viewer, secret, g, summary))
}
