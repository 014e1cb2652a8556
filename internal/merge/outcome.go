package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// Outcome is the game as a choice would leave it.
type Outcome struct {
	Choice Choice
	Game   game.Game
	Sheet  scoring.Sheet
	// Refused has, by a row's Key or game.SetupKey, the changes that the rules did not allow. They are not in Game.
	Refused map[string]Refused
	// placed maps the Key of each of the phone's rows to the key of the row that it became on the sheet.
	placed map[string]string
}

// Refused is a change that could not be made, and where it was to go.
type Refused struct {
	Cause  error
	Target game.Target
	// breaksARule is set for a row that does not fit who is seated there, or how many cards they get.
	breaksARule bool
}

// CanBeFixed reports whether a player could make the row legal by changing its bid, its players, its tricks or its points.
func (r Refused) CanBeFixed(row *Row) bool {
	return r.breaksARule && row.Round.Kind.IsRound()
}

// Counted finds one of a line's rows on the outcome's sheet. It is nil if the row is left out, or comes after the end.
func (o Outcome) Counted(line Line, row *Row) *scoring.Line {
	key := row.Key
	if row == line.Phone {
		if !o.took(row) {
			return nil
		}
		key = o.placed[row.Key]
	} else if line.isPair() && !o.Choice.Ticks[row.Key] && o.took(line.Phone) {
		return nil // the phone's has replaced it
	}
	if scored := (game.Scored{Game: o.Game, Sheet: o.Sheet}).Line(key); scored != nil && scored.Counted {
		return scored
	}
	return nil
}

func (o Outcome) took(phone *Row) bool {
	_, refused := o.Refused[phone.Key]
	return o.Choice.Ticks[phone.Key] && !refused
}

// keeps reports whether any of a line's rows is on the sheet after the choice.
func (c Choice) keeps(line Line) bool {
	return slices.ContainsFunc(line.Rows(), func(row *Row) bool { return c.Ticks[row.Key] || !line.HasTick(row) })
}

// sequence is the lines in the order that a choice gives them. A pair becomes two lines if both its rows are ticked,
// or if the phone has undone the one and entered the other.
func (c *Comparison) sequence(choice Choice) []Line {
	var lines []Line
	for _, line := range c.lines {
		phonesIsTicked := line.isPair() && !line.Agrees && choice.Ticks[line.Phone.Key]
		if phonesIsTicked && (choice.Ticks[line.Sheet.Key] || line.Sheet.status == changed && line.Phone.isNew()) {
			lines = append(lines, Line{Sheet: line.Sheet}, Line{Phone: line.Phone})
		} else {
			lines = append(lines, line)
		}
	}
	return choice.Order.arrange(lines)
}

// Outcome tries a choice out.
func (c *Comparison) Outcome(choice Choice) Outcome {
	last := c.Push.Entries[len(c.Push.Entries)-1]
	return c.carryOut(choice, Sender{Phone: c.Phones[last.PhoneID], Now: last.At})
}

// writer turns a choice into revisions. They go through game.Editor, and so meet every check that a form's do.
type writer struct {
	*Comparison
	// editor has the game with the revisions so far. The Comparison's Game stays as it was.
	editor  *game.Editor
	out     Outcome
	chooser Sender
}

func (c *Comparison) carryOut(choice Choice, chooser Sender) Outcome {
	w := &writer{Comparison: c, editor: c.Game.Edit(), chooser: chooser}
	w.out = Outcome{Choice: choice, Refused: map[string]Refused{}, placed: map[string]string{}}
	lines := c.sequence(choice)
	w.addJoiners()
	w.writeSetup(beforeTheRows)
	lines = w.moveLineups(lines)
	// From the bottom, so that an adjustment goes before the round that it belongs to.
	for _, line := range slices.Backward(lines) {
		if line.Sheet != nil && !choice.keeps(line) {
			w.remove(line.Sheet)
		}
	}
	for i, line := range lines {
		if line.Phone != nil {
			w.write(line, lines[i+1:])
		}
	}
	w.writeSetup(afterTheRows)
	w.out.Game = w.editor.Game
	w.out.Sheet = w.editor.Sheet()
	return w.out
}

func (w *writer) append(key string, by Sender, rev game.Revision) bool {
	if err := w.editor.Add(by.Phone, by.Now, rev); err != nil {
		if !refusal.Is(err) { // only an entry whose ID is the key of another row can conflict here
			err = game.BadForm
		}
		breaksARule := rev.Round != nil && w.editor.SeatingAt(rev.Target()).Check(*rev.Round) != nil
		w.out.Refused[key] = Refused{Cause: err, Target: rev.Target(), breaksARule: breaksARule}
		return false
	}
	delete(w.out.Refused, key)
	return true
}

func (w *writer) author(entry Entry) Sender {
	return Sender{Phone: w.Phones[entry.PhoneID], Now: entry.At}
}

func (w *writer) appendSetup(key string, by Entry, setup game.Setup) {
	if !setup.Equal(w.editor.Setup) {
		w.append(key, w.author(by), game.Revision{Key: game.SetupKey, Number: w.editor.NextSetup().Number, Setup: &setup})
	}
}

// addJoiners adds to the game's players those who join in a ticked line-up.
func (w *writer) addJoiners() {
	for _, row := range w.phoneAdds() {
		if row.Round.Kind != scoring.Lineup || !w.out.Choice.Ticks[row.Key] {
			continue
		}
		if g := w.editor; slices.Max(row.Round.Lineup.Seated) >= len(g.Players) {
			w.appendSetup(row.Key, row.entry, g.WithPlayers(w.Players, g.Start().Seated))
		}
	}
}

// writeSetup runs twice. It runs before the rows are written, since they may need the new rules. It runs again after
// them, since the new rules may fit only the corrected rows. A stop is written the second time, or the rows would be refused.
func (w *writer) writeSetup(when turn) {
	now := w.editor.Setup
	merged, err := w.setups.onto(now, winner(w.out.Choice.Ticks[game.SetupKey]))
	if err != nil {
		w.out.Refused[game.SetupKey] = Refused{Cause: err}
		return
	}
	if when == beforeTheRows && merged.Stop != "" {
		merged.Stop = now.Stop
	}
	w.appendSetup(game.SetupKey, w.setups.entry, merged)
}

type turn int

const (
	beforeTheRows turn = iota
	afterTheRows
)

func (w *writer) remove(row *Row) {
	by := w.chooser
	if row.status == changed && row.entry.ID != "" {
		by = w.author(row.entry)
	}
	w.append(row.Key, by, w.editor.Newest(row.Key).Next().Removal())
}

// write puts the phone's row of a line on the sheet, if the choice has ticked it.
func (w *writer) write(line Line, below []Line) {
	row := line.Phone
	g := w.editor
	by := w.author(row.entry)
	ticked := w.out.Choice.Ticks[row.Key] && !line.Agrees
	switch {
	case line.isPair():
		w.out.placed[row.Key] = line.Sheet.Key
		if ticked {
			w.append(row.Key, by, g.Newest(line.Sheet.Key).Next().With(game.KeepingCards(row.Round, line.Sheet.Round)))
		} else if line.Agrees && row.isNew() {
			w.addDetails(line.Sheet.Key, row.Round, by)
		}
	case ticked:
		by.Now = row.At // a round keeps its time, also if it was corrected before it was sent
		target := g.PlaceFor(row.Round, row.Key, w.firstToFollow(row, below))
		round := row.Round
		if g.OpenBid != nil && target.Key == w.Game.NextKey() {
			round = game.KeepingCards(round, *g.OpenBid)
		}
		if w.append(row.Key, by, target.With(round)) {
			w.out.placed[row.Key] = target.Key
		}
	case (Line{Sheet: row.lookalike, Phone: row}).hasBidAndPoints() && g.Position(row.lookalike.Key) > 0:
		w.out.placed[row.Key] = row.lookalike.Key
		w.addDetails(row.lookalike.Key, row.Round, by)
	}
}

// addDetails keeps a trump or a bid that only this phone has noted. It changes no points, so it is too small a matter
// to refuse, to ask about, or to bring a game out of the bin for.
func (w *writer) addDetails(key string, noted scoring.Round, by Sender) {
	if correction, needed := w.editor.DetailsCorrection(key, noted, by.Phone, w.chooser.Now); needed && !w.Game.Binned {
		_ = w.editor.Add(by.Phone, w.chooser.Now, correction)
	}
}

// firstToFollow is the key of the row that a new row goes in front of, or empty if it goes last. A round goes last if
// only new adjustments and redeals would follow it, so that it gets the key that the other phones expect.
func (w *writer) firstToFollow(row *Row, below []Line) string {
	var first string
	for _, line := range below {
		if line.Sheet == nil || w.editor.Position(line.Sheet.Key) == 0 {
			continue
		}
		if first == "" {
			first = line.Sheet.Key
		}
		kind := line.Sheet.Round.Kind
		if kind.IsRound() || kind == scoring.Lineup || !row.Round.Kind.IsRound() || !line.Sheet.isNew() {
			return first
		}
	}
	return ""
}
