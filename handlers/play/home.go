package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring/stats"
	views "amerikaner/views/play"
)

// latestShown is how many earlier games the home page shows, when none has ended tonight.
const latestShown = 5

func home(r web.TableRequest) error {
	if r.Phone.TableID == 0 {
		return showNewGame(r, views.Welcome)
	}
	table, err := r.Store.Table(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	games, err := homeGames(r)
	if err != nil {
		return err
	}
	games.Again, games.Tournament, err = whatFollows(r)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(games.Playing, func(g game.Game) bool { return g.IsBeingPlayed(r.Viewer.Now) }) {
		games.Recalled, err = gameOnThisDay(r)
		if err != nil {
			return err
		}
	}
	seasons, err := r.Store.Seasons(r.Ctx(), table.ID)
	if err != nil {
		return err
	}
	games.Summary, err = web.StandingsInBrief(r.VisitorRequest, table.ID, latestEvening(games, r.Viewer.Now), history.CurrentSeasons(seasons, r.Viewer.Now))
	if err != nil {
		return err
	}
	games.Reminders, err = r.App.Runtime.Reminders(r.Ctx(), r.Phone)
	if err != nil {
		return err
	}
	return r.Show(views.HomePage(r.Viewer, table, games))
}

// whatFollows returns the tournament that is on. With none, it returns what the table's newest game leads on to: its
// tournament, or else itself to be played again.
func whatFollows(r web.TableRequest) (again *game.Scored, played *tournament.Played, err error) {
	played, err = r.TournamentThatIsOn(r.Phone.TableID)
	if played != nil || err != nil {
		return nil, played, err
	}
	newest, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Order: history.NewestFirst, Limit: 1})
	if err != nil || len(newest) == 0 {
		return nil, nil, err
	}
	played, err = r.TournamentOf(newest[0])
	if played != nil || err != nil {
		return nil, played, err
	}
	return toPlayAgain(newest[0].Score(), r.Viewer.Now), nil, nil
}

// toPlayAgain is nil for a game that is still being played, or ended with someone who is no longer offered for new games.
func toPlayAgain(last game.Scored, now time.Time) *game.Scored {
	isRetired := func(p tables.Player) bool { return p.Retired }
	if last.IsBeingPlayed(now) || slices.ContainsFunc(last.SeatedPlayers(), isRetired) {
		return nil
	}
	return &last
}

// gameOnThisDay returns the last finished game from this date in an earlier year, or nil.
func gameOnThisDay(r web.TableRequest) (*game.Game, error) {
	year, day, _ := strings.Cut(r.Viewer.Today(), "-")
	ended, err := r.Store.Find(r.Ctx(), history.Filter{
		Table: r.Phone.TableID, Status: history.Ended, Period: &stats.Period{Until: year}, DayOfYear: day, Order: history.NewestFirst, Limit: latestShown,
	})
	for _, g := range ended {
		if history.Summarize(g).HasResult() {
			return &g, nil
		}
	}
	return nil, err
}

// latestEvening returns the evening of the newest finished game on the home page, or else tonight.
func latestEvening(games views.HomeGames, now time.Time) string {
	latest := ""
	for _, g := range slices.Concat(games.Tonight, games.Latest) {
		latest = max(latest, g.Evening())
	}
	return cmp.Or(latest, history.TonightAt(now).Name)
}

// homeGames loads the games for the home page, and no more of the history than that.
func homeGames(r web.TableRequest) (games views.HomeGames, err error) {
	games.Disputed, err = r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Status: history.Disputed, Order: history.NewestFirst})
	if err != nil {
		return games, err
	}
	games.Questions, err = r.App.Runtime.OpenQuestions(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return games, err
	}
	games.Playing, err = r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Status: history.InProgress, Order: history.LastChangedFirst})
	if err != nil {
		return games, err
	}
	tonight, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Period: new(history.TonightAt(r.Viewer.Now).Period)})
	if err != nil {
		return games, err
	}
	games.Tonight = slices.DeleteFunc(tonight, func(g game.Game) bool { return !g.Sheet().Over() })
	slices.Reverse(games.Tonight)
	if len(games.Tonight) == 0 {
		games.Latest, err = r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Status: history.Ended, Order: history.LastChangedFirst, Limit: latestShown})
	}
	return games, err
}
