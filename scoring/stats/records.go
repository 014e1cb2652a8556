package stats

import "slices"

// RecordKind names a kind of record.
type RecordKind string

// The kinds of record.
const (
	Comeback    RecordKind = "comeback"
	LowestTotal RecordKind = "lowest_total"
	QuickestWin RecordKind = "quickest_win"
	WinningRun  RecordKind = "winning_run"
)

// Record is the best of its kind, with the game in which it was set.
type Record struct {
	Kind       RecordKind
	Player     int64
	Value      int
	Game, Date string
}

func (r Record) beats(old Record) bool {
	if r.Kind == LowestTotal || r.Kind == QuickestWin {
		return r.Value < old.Value
	}
	return r.Value > old.Value
}

// Records lists those that stand. A record that is only equalled stays with whoever set it first.
func (t Tally) Records() []Record { return inOrder(t.records) }

// RecordsBrokenIn lists a game's records that beat an earlier one, whether or not they still stand.
func (t Tally) RecordsBrokenIn(game string) []Record {
	return slices.DeleteFunc(slices.Clone(t.broken), func(r Record) bool { return r.Game != game })
}

// GamesBehind lists the IDs of the games that a record rests on: all those of a winning run, and otherwise one.
func (t Tally) GamesBehind(r Record) []string {
	if r.Kind != WinningRun {
		return []string{r.Game}
	}
	played := t.standings[r.Player].Ratings
	last := slices.IndexFunc(played, func(after Rating) bool { return after.Game.ID == r.Game })
	var games []string
	for _, after := range played[last+1-r.Value : last+1] {
		games = append(games, after.Game.ID)
	}
	return games
}

// addRecords must come after addStandings, which counts the winning runs.
func (t *Tally) addRecords(g *Game) {
	bestHere := map[RecordKind]Record{}
	for _, r := range t.candidates(g) {
		if old, found := bestHere[r.Kind]; !found || r.beats(old) {
			bestHere[r.Kind] = r
		}
	}
	for _, r := range inOrder(bestHere) {
		old, found := t.records[r.Kind]
		if !found || r.beats(old) {
			t.records[r.Kind] = r
		}
		if found && r.beats(old) {
			t.broken = append(t.broken, r)
		}
	}
}

func inOrder(byKind map[RecordKind]Record) []Record {
	var records []Record
	for _, kind := range []RecordKind{Comeback, QuickestWin, WinningRun, LowestTotal} {
		if r, found := byKind[kind]; found {
			records = append(records, r)
		}
	}
	return records
}

// candidates lists what each player achieved in a finished game.
func (t *Tally) candidates(g *Game) []Record {
	var all []Record
	for _, result := range g.Results {
		note := func(kind RecordKind, value int) { all = append(all, Record{kind, result.Player, value, g.ID, g.Date}) }
		note(LowestTotal, result.Total)
		if !result.Won {
			continue
		}
		if run := t.standings[result.Player].run; run > 1 {
			note(WinningRun, run)
		}
		if result.deficit > 0 {
			note(Comeback, result.deficit)
		}
		if g.isFullRace {
			note(QuickestWin, g.Rounds)
		}
	}
	return all
}
