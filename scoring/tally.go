package scoring

// Tally scores a game one row at a time, and keeps only what is needed to tell whether it has ended.
// It gives the same End as a Sheet does. Use it where a game grows by many rows and is asked after each.
type Tally struct {
	// sheet has the rows that count, with no Lines. Its End is set only once a later row has been added,
	// since that row may be an adjustment that belongs to the last round.
	sheet   Sheet
	stop    Stop
	seating Seating
	// counted is how many rows count, and mainRow is Sheet.MainRow of the last of them.
	counted, mainRow int
	// scores is reused for every row.
	scores []Score
}

// NewTally starts a tally with no rows. It does not look at g.Rounds.
func NewTally(g Game) *Tally {
	t := &Tally{stop: g.Stop, seating: g.Start(), scores: make([]Score, g.Players)}
	t.sheet = Sheet{Rules: g.Rules, Totals: make([]int, g.Players), last: NewRound(Redeal), seating: new(t.seating)}
	return t
}

// Add scores the next row, which Check must accept.
func (t *Tally) Add(round Round) {
	if !round.WithPrevious {
		t.judge(&t.sheet)
	}
	counts := !t.sheet.Over()
	if counts {
		t.count(round)
	}
	if round.Kind == Lineup {
		t.seating = t.seating.After(round)
		if counts {
			*t.sheet.seating = t.seating
		}
	}
}

func (t *Tally) count(round Round) {
	t.counted++
	if !round.WithPrevious || t.counted == 1 {
		t.mainRow = t.counted
	}
	t.seating.scoreInto(t.scores, round, t.sheet.Totals)
	for seat := range t.scores {
		t.sheet.Totals[seat] += t.scores[seat].Points
	}
	if round.Kind.IsRound() {
		t.sheet.Played++
		t.sheet.last = round
	}
}

func (t *Tally) judge(sheet *Sheet) {
	if t.counted > 0 && !sheet.Over() {
		sheet.judge(t.counted)
	}
}

// End is how the game ends if no more rows are added.
func (t *Tally) End() End {
	sheet := t.sheet
	t.judge(&sheet)
	sheet.stopByHand(t.stop)
	return sheet.End
}

// EndingRow is the same as Sheet.EndingRow.
func (t *Tally) EndingRow() int {
	if t.End().Position == 0 {
		return 0
	}
	return t.mainRow
}

// Seating is who is at the table below the last row, even if the game ended further up.
func (t *Tally) Seating() Seating { return t.seating }
