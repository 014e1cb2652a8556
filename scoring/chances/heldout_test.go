package chances_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/demo"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/scoring"
	"amerikaner/scoring/chances"
)

var someEvening = time.Date(2026, time.December, 20, 21, 0, 0, 0, time.UTC)

// forecast is a chance from 0 to 1 that one player was given, and whether they went on to win.
type forecast struct {
	chance float64
	won    bool
}

type forecasts []forecast

func (f forecast) outcome() float64 {
	if f.won {
		return 1
	}
	return 0
}

// brier is the mean squared error. Lower is better.
func (all forecasts) brier() float64 {
	sum := 0.0
	for _, f := range all {
		sum += math.Pow(f.chance-f.outcome(), 2)
	}
	return sum / float64(len(all))
}

// logLoss keeps chances between 1% and 99%, or one wrong certainty would make it infinite.
func (all forecasts) logLoss() float64 {
	sum := 0.0
	for _, f := range all {
		sum -= math.Log(1 - math.Abs(min(max(f.chance, 0.01), 0.99)-f.outcome()))
	}
	return sum / float64(len(all))
}

// means is the chance that was given, and the share that won.
func (all forecasts) means() (said, won float64) {
	for _, f := range all {
		said += f.chance / float64(len(all))
		won += f.outcome() / float64(len(all))
	}
	return said, won
}

func (all forecasts) inFifths() (fifths [5]forecasts) {
	for _, f := range all {
		fifth := min(int(f.chance*5), 4)
		fifths[fifth] = append(fifths[fifth], f)
	}
	return fifths
}

// miscalibration is how far the chance given is from the share that won, on average over the fifths.
func (all forecasts) miscalibration() float64 {
	sum := 0.0
	for _, fifth := range all.inFifths() {
		said, won := fifth.means()
		sum += math.Abs(said-won) * float64(len(fifth))
	}
	return sum / float64(len(all))
}

// moments lists a finished game as it stood after each round but the last. It is empty for any other game.
func moments(g chances.Game) []scoring.Sheet {
	whole := g.Sheet()
	if !whole.Finished() {
		return nil
	}
	var sheets []scoring.Sheet
	for _, line := range whole.Counted() {
		if line.Round.Kind.IsRound() && line.Position < whole.EndingRow() {
			soFar := g
			soFar.Rounds = g.Rounds[:line.Position]
			sheets = append(sheets, soFar.Sheet())
		}
	}
	return sheets
}

// situation is what the fair baseline knows: how many are seated, whether a player leads, and how many quarters of
// the way to the target the leader has come.
type situation struct {
	seated, quarters int
	leads            bool
}

func situationOf(sheet scoring.Sheet, seat int) situation {
	seating := sheet.Seating()
	quarters := max(seating.Highest(sheet.Totals), 0) * 4 / sheet.Rules.Target
	return situation{len(seating.Seated), quarters, slices.Contains(sheet.Leaders(), seat)}
}

// leaderRates is "the leader wins" at its fairest: as often as leaders did in the same situation in other games.
type leaderRates map[situation]struct{ wins, of int }

func leaderRatesIn(games []chances.Game) leaderRates {
	rates := leaderRates{}
	for _, g := range games {
		end := g.Sheet().End
		for _, sheet := range moments(g) {
			for _, seat := range sheet.Seating().Seated {
				s := situationOf(sheet, seat)
				rate := rates[s]
				rate.of++
				if end.Won(seat) {
					rate.wins++
				}
				rates[s] = rate
			}
		}
	}
	return rates
}

// chance starts every situation from one even chance, so that a rare one is never certain.
func (r leaderRates) chance(s situation) float64 {
	return (float64(r[s].wins) + 1/float64(s.seated)) / float64(r[s].of+1)
}

// contest holds three ways' forecasts of the same moments.
type contest struct {
	ours, leader, fairLeader forecasts
	games, moments           int
}

func (c *contest) add(t testing.TB, g chances.Game, earlier []chances.Game, rates leaderRates) {
	end := g.Sheet().End
	c.games++
	for _, sheet := range moments(g) {
		ours, obstacle := chances.FromAnyNumber(sheet, g.Names, earlier)
		if obstacle != "" {
			t.Fatalf("no chances at %v: %s", sheet.Totals, obstacle)
		}
		c.moments++
		for _, seat := range sheet.Seating().Seated {
			s := situationOf(sheet, seat)
			asLeader := 0.0
			if s.leads {
				asLeader = 1 / float64(len(sheet.Leaders()))
			}
			c.ours = append(c.ours, forecast{float64(ours[seat]) / chances.Certain, end.Won(seat)})
			c.leader = append(c.leader, forecast{asLeader, end.Won(seat)})
			c.fairLeader = append(c.fairLeader, forecast{rates.chance(s), end.Won(seat)})
		}
	}
}

func (c *contest) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "%d games, %d moments. Brier score and log loss:\n", c.games, c.moments)
	fmt.Fprintf(&report, "the chances: %.4f %.3f\n", c.ours.brier(), c.ours.logLoss())
	fmt.Fprintf(&report, "the leader wins as often as leaders do: %.4f %.3f\n", c.fairLeader.brier(), c.fairLeader.logLoss())
	fmt.Fprintf(&report, "the leader always wins: %.4f %.3f\n", c.leader.brier(), c.leader.logLoss())
	for _, fifth := range c.ours.inFifths() {
		said, won := fifth.means()
		fmt.Fprintf(&report, "said %.1f%%, won %.1f%% of %d\n", 100*said, 100*won, len(fifth))
	}
	return report.String()
}

// simulated returns the demo's games, newest first.
func simulated(count int, seed uint64) []chances.Game {
	var games []chances.Game
	for _, g := range slices.Backward(demo.Games(count, seed, someEvening).Games) {
		games = append(games, chances.Game{Game: g.ForScoring(), Names: g.Names()})
	}
	return games
}

// onSimulated forecasts the last games of a simulated table, each from some games before it. Like the page, it passes
// over a game with too few rounds to go on. The fair baseline learns from 1,000 games at another table.
func onSimulated(t testing.TB, count, learnt int) *contest {
	rates := leaderRatesIn(simulated(1000, 2))
	games := simulated(count+learnt, 3)
	c := &contest{}
	for i, g := range games[:count] {
		earlier := games[i+1:][:learnt]
		if g.Sheet().Finished() && chances.Now(g, earlier).Obstacle == "" {
			c.add(t, g, earlier, rates)
		}
	}
	return c
}

// onLogged forecasts each logged game from the others. The games are from github.com/arvindfroi/amerikaneren-bot.
func onLogged(t testing.TB) *contest {
	text, err := os.ReadFile(apptest.OutsideCase(t, "outside.json"))
	apptest.Must(t, err)
	file, err := gamefile.ReadJSON(text, someEvening)
	apptest.Must(t, err)
	var games []chances.Game
	for _, g := range file.Games {
		if strings.Contains(g.Note, "logged game") {
			games = append(games, chances.Game{Game: g.ForScoring(), Names: g.Names()})
		}
	}
	c := &contest{}
	for i, g := range games {
		others := slices.Concat(games[:i], games[i+1:])
		c.add(t, g, others, leaderRatesIn(others))
	}
	return c
}

// BenchmarkHeldOut gives the figures in docs/statistics.md.
func BenchmarkHeldOut(b *testing.B) {
	run := func(name string, play func(b *testing.B) *contest) {
		b.Run(name, func(b *testing.B) {
			var c *contest
			for b.Loop() {
				c = play(b)
			}
			b.Log(c)
		})
	}
	run("simulated", func(b *testing.B) *contest { return onSimulated(b, 1000, chances.GamesLearnt) })
	run("simulated at a new table", func(b *testing.B) *contest { return onSimulated(b, 1000, 5) })
	run("logged", func(b *testing.B) *contest { return onLogged(b) })
}

func TestTheChancesAreCalibratedAndBeatTheLeaderOnSimulatedGames(t *testing.T) {
	t.Parallel()
	c := onSimulated(t, 40, chances.GamesLearnt)
	if !(c.ours.brier() < min(c.leader.brier(), c.fairLeader.brier()) && c.ours.miscalibration() < 0.05) {
		t.Error(c)
	}
}

func BenchmarkCourse(b *testing.B) {
	games := simulated(20+chances.GamesLearnt, 1)
	for i := 0; b.Loop(); i++ {
		chances.CourseOf(games[i%20], games[i%20+1:][:chances.GamesLearnt])
	}
}
