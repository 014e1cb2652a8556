package text

import (
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

func (t Text) Scoresheet() string { return t.say("Poengark", "Scoresheet") }
func (t Text) Standings() string  { return t.say("Stillingen", "Standings") }
func (t Text) Deals() string      { return t.say("gir", "deals") }
func (t Text) Winner() string     { return t.say("vinner", "winner") }
func (t Text) RoundLabel() string { return t.say("Runde", "Round") }
func (t Text) NotCounted() string {
	return t.say("Teller ikke, for spillet var slutt", "Not counted: after the end")
}
func (t Text) Corrected() string { return t.say("rettet", "corrected") }
func (t Text) Undo() string      { return t.say("Angre", "Undo") }
func (t Text) BringBack() string { return t.say("Hent tilbake", "Bring back") }
func (t Text) Rematch() string   { return t.say("Omkamp", "Rematch") }

func (t Text) ToGo(points int) string  { return t.say("%d igjen", "%d to go", points) }
func (t Text) Round(number int) string { return t.say("Runde %d", "Round %d", number) }

// Progress says which round is being played.
func (t Text) Progress(sheet scoring.Sheet) string {
	if sheet.Rules.Rounds > sheet.Played {
		return t.say("Runde %d av %d", "Round %d of %d", sheet.Played+1, sheet.Rules.Rounds)
	}
	return t.Round(sheet.Played + 1)
}

func (t Text) PlayingOn() string { return t.say("likt, spill videre", "tied, play on") }

// State is a word for a game that is over.
func (t Text) State(end scoring.End) string {
	if end.Finished() {
		return t.say("Ferdig", "Finished")
	}
	return t.say("Avbrutt", "Abandoned")
}

// RowName names a row by its round number, or by its kind if it is no round.
func (t Text) RowName(line scoring.Line) string {
	if line.Round.Kind.IsRound() {
		return t.Round(line.Number)
	}
	if line.Round.Kind == scoring.Adjustment {
		name, _ := t.adjustmentName(line.Round)
		return name
	}
	return t.Kind(line.Round.Kind)
}

// adjustmentName calls an adjustment what the players would, on its own and in a sentence. Norwegian has no everyday
// word that covers a penalty and a bonus.
func (t Text) adjustmentName(round scoring.Round) (name, inSentence string) {
	gives := slices.ContainsFunc(round.Points, func(points int) bool { return points > 0 })
	takes := slices.ContainsFunc(round.Points, func(points int) bool { return points < 0 })
	switch {
	case gives && takes:
		return t.say("Straff og bonus", "Adjustment"), t.say("straffen og bonusen", "the adjustment")
	case gives:
		return t.say("Bonus", "Adjustment"), t.say("bonusen", "the adjustment")
	case takes:
		return t.say("Straff", "Adjustment"), t.say("straffen", "the adjustment")
	}
	return t.say("Notat", "Note"), t.say("notatet", "the note")
}

// RowInSentence is RowName in lower case, for a label with no room for an article.
func (t Text) RowInSentence(line scoring.Line) string { return lower(t.RowName(line)) }

// theRow is how a sentence refers to a row: "round 3", but "the adjustment".
func (t Text) theRow(line scoring.Line) string {
	if line.Round.Kind.IsRound() {
		return t.RowInSentence(line)
	}
	if line.Round.Kind == scoring.Adjustment {
		_, inSentence := t.adjustmentName(line.Round)
		return inSentence
	}
	return t.theKind(line.Round.Kind)
}

func (t Text) theKind(kind scoring.Kind) string {
	switch kind {
	case scoring.Redeal:
		return t.say("den nye given", "the redeal")
	case scoring.Adjustment:
		return t.say("straffen eller bonusen", "the adjustment")
	case scoring.Lineup:
		return t.say("spillerbyttet", "the line-up")
	}
	return t.say("runden", "the round")
}

func (t Text) RowUndone(line scoring.Line) string {
	return t.say("%s er fjernet.", "%s was removed.", Capital(t.theRow(line)))
}

func (t Text) Kind(kind scoring.Kind) string {
	switch kind {
	case scoring.Bid:
		return t.say("Melding", "Bid")
	case scoring.Amerikaner:
		return "Amerikaner"
	case scoring.PairAmerikaner:
		return t.RuleName("pair_amerikaner")
	case scoring.AllPass:
		return t.say("Passrunde", "All-pass round")
	case scoring.Paper:
		return t.say("Bare poeng", "Round from paper")
	case scoring.Redeal:
		return t.say("Ny giv", "Redeal")
	case scoring.Adjustment:
		return t.say("Straff eller bonus", "Adjustment")
	case scoring.Lineup:
		return t.say("Spillerbytte", "Line-up")
	}
	return ""
}

func (t Text) Role(role scoring.Role) string {
	switch role {
	case scoring.AsBidder:
		return t.say("melder", "bidder")
	case scoring.AsPartner:
		return t.say("makker", "partner")
	case scoring.AsDefender:
		return t.say("motspiller", "defender")
	}
	return ""
}

// Contract is what was bid, as it is said at the table.
func (t Text) Contract(round scoring.Round) string {
	if round.Kind == scoring.Bid {
		return strconv.Itoa(round.Bid)
	}
	return t.say(lower(t.Kind(round.Kind)), t.Kind(round.Kind))
}

func (t Text) OpenBid(bidder string, round scoring.Round) string {
	return t.say("%s melder %s", "%s bids %s", bidder, t.Contract(round))
}

// Result announces the end.
func (t Text) Result(sheet scoring.Sheet, names []string) string {
	if !sheet.Finished() {
		return t.say("Avbrutt uten vinner", "Abandoned with no winner")
	}
	return t.say("%s! %s", "%s with %s", t.Won(sheet.End, names), t.Points(sheet.Totals[sheet.Winners[0]]))
}

// Won is Result in brief.
func (t Text) Won(end scoring.End, names []string) string {
	switch len(end.Winners) {
	case 0:
		return t.State(end)
	case 1:
		return t.say("%s vant", "%s won", names[end.Winners[0]])
	}
	return t.say("%s delte seieren", "%s shared the win", t.List(Pick(names, end.Winners)))
}

func (t Text) RematchHint(dealer string) string {
	return t.say("Samme spillere · %s gir", "Same players · %s deals", dealer)
}

// Tally lists each name with its number.
func Tally(names []string, numbers []int, format func(int) string) string {
	items := make([]string, len(names))
	for seat, name := range names {
		items[seat] = name + "\u00a0" + format(numbers[seat])
	}
	return strings.Join(items, " · ")
}

// TallyOf is Tally for some of the seats.
func TallyOf(seats []int, names []string, numbers []int, format func(int) string) string {
	picked := make([]int, len(seats))
	for i, seat := range seats {
		picked[i] = numbers[seat]
	}
	return Tally(Pick(names, seats), picked, format)
}

// Length is how many rounds a game has had, if that is known.
func (t Text) Length(sheet scoring.Sheet) string {
	if sheet.HasOnlyTotals() {
		return t.say("bare sluttsum", "final totals only")
	}
	return t.Rounds(sheet.Played)
}

// Race is the text alternative of the race chart.
func (t Text) Race(sheet scoring.Sheet, names []string) string {
	return t.say("Poengene runde for runde. Etter %s: %s.", "The totals round by round. After %s: %s.",
		t.Rounds(sheet.Played), TallyOf(sheet.Seating().Seated, names, sheet.Totals, Number))
}

func (t Text) TapARow() string {
	return t.say("Trykk på en runde for å rette den eller se regnestykket.", "Tap a round to see how it was scored, or to correct it.")
}

func (t Text) SeeTheSheet() string { return t.say("Se poengarket", "See the sheet") }

// Cheer and WinningTotal are Result in two parts, for a game that has a winner.
func (t Text) Cheer(end scoring.End, names []string) string {
	return t.Won(end, names) + t.say("!", "")
}

func (t Text) WinningTotal(points int) string { return t.say("%s", "with %s", t.Points(points)) }

func (t Text) Place(place int) string { return t.say("%d. plass", "Place %d", place) }
