package text

import (
	"slices"
	"strings"

	"amerikaner/scoring"
)

func (t Text) LineupTitle() string { return t.say("Hvem spiller?", "Who plays?") }
func (t Text) SitsOut() string     { return t.say("sitter over", "sitting out") }
func (t Text) SatOut() string      { return t.say("satt over", "sat out") }
func (t Text) HaveLeft() string    { return t.say("Har gått", "Left") }

// Gone is HaveLeft under one total.
func (t Text) Gone() string { return t.say("gått", "left") }

// Replaced is Gone for someone whose total a substitute now holds.
func (t Text) Replaced() string { return t.say("avløst", "replaced") }

// PointsWentTo follows a total that a substitute now holds, so that nobody counts it twice.
func (t Text) PointsWentTo(points int, name string) string {
	if points == 1 || points == -1 {
		return t.say("poeng gikk til %s", "point went to %s", name)
	}
	return t.say("poeng gikk til %s", "points went to %s", name)
}

// ThoseWhoLeft lists those who have left, with their totals or who got them.
func (t Text) ThoseWhoLeft(sheet scoring.Sheet, names []string, format func(int) string) string {
	var gone []string
	for _, seat := range sheet.Seating().Gone {
		total := sheet.Totals[seat]
		if substitute, found := sheet.TakenOverBy(seat); found {
			gone = append(gone, names[seat]+" ("+format(total)+" "+t.PointsWentTo(total, names[substitute])+")")
		} else {
			gone = append(gone, TallyOf([]int{seat}, names, sheet.Totals, format))
		}
	}
	return t.HaveLeft() + ": " + strings.Join(gone, " · ")
}

// TookOverFrom and HandedOverTo lead from one player's points to those of the other in a takeover.
func (t Text) TookOverFrom(name string, points int) string {
	return t.say("Tok over %s fra %s", "Took over %s from %s", t.Points(points), name)
}

func (t Text) HandedOverTo(name string, points int) string {
	return t.say("%s tok over plassen og %s", "%s took over the seat and %s", name, t.Points(points))
}

func (t Text) SeeRoundsOf(name string) string {
	return t.say("Se rundene til %s", "See the rounds that %s played", name)
}

// Resting is SitsOut under a total, where a crowded table leaves room for one short word.
func (t Text) Resting(crowded bool) string {
	if crowded {
		return t.say("pause", "out")
	}
	return t.say("sitter over", "sits out")
}

// AskSwap asks who sits out instead. If only one sits out, it need not ask who comes in.
func (t Text) AskSwap(sitters int) string {
	if sitters == 1 {
		return t.say("Hvem sitter over?", "Who sits out?")
	}
	return t.say("Hvem skal inn?", "Who comes in?")
}

func (t Text) InPlaceOf(name string) string { return t.say("inn for %s", "in for %s", name) }

func (t Text) SatOutThisRound(names []string) string {
	return t.say("%s satt over.", "%s sat out.", t.List(names))
}

// Moves tells who comes and goes in a line-up, and nothing about points, places or cards.
func (t Text) Moves(before scoring.Seating, round scoring.Round, names []string) []string {
	round.Points = nil
	return t.moves(before, round, names)
}

func (t Text) moves(before scoring.Seating, round scoring.Round, names []string) []string {
	change := *round.Lineup
	moves := before.Moves(change)
	var said []string
	for _, seat := range change.Seated {
		replaced, takesOver := change.Replaces[seat]
		points := round.PointsOf(seat)
		switch {
		case slices.Contains(moves.Joined, seat) && points != 0:
			said = append(said, t.say("%s blir med på %s", "%s joins on %s", names[seat], t.Points(points)))
			continue
		case slices.Contains(moves.Joined, seat):
			said = append(said, t.say("%s blir med", "%s joins", names[seat]))
		case slices.Contains(moves.Returned, seat):
			said = append(said, t.say("%s er tilbake", "%s is back", names[seat]))
		case takesOver:
			said = append(said, t.say("%s tar over for %s", "%s takes over from %s", names[seat], names[replaced]))
		}
		if points != 0 {
			said = append(said, names[seat]+"\u00a0"+Signed(points))
		}
	}
	for _, seat := range moves.Left {
		said = append(said, t.say("%s forlater spillet", "%s leaves the game", names[seat]))
	}
	return said
}

// LineupChange tells all that a line-up row changed.
func (t Text) LineupChange(line scoring.Line, names []string) string {
	return t.lineupChange(line, names, t.DealDetails)
}

func (t Text) lineupChange(line scoring.Line, names []string, dealDetails func(scoring.Deal) string) string {
	before, after := line.SeatingBefore(), line.Seating()
	said := slices.Concat(t.moves(before, line.Round, names), t.totalsGivenUp(line, names))
	if before.Moves(*line.Round.Lineup).Reordered {
		said = append(said, t.NewOrder()+": "+t.List(Pick(names, after.Seated)))
	}
	if after.NumberDealtIn() != before.NumberDealtIn() || after.HasSitters() && !before.HasSitters() {
		said = append(said, t.HowManyPlay(after))
	}
	if after.Rules.Tricks != before.Rules.Tricks {
		said = append(said, t.CardsEach(after.Rules.Deal))
	} else if after.Rules.Deal != before.Rules.Deal {
		said = append(said, dealDetails(after.Rules.Deal))
	}
	if line.Round.Lineup.Dealer != nil {
		said = append(said, t.say("%s gir", "%s deals", names[line.Dealer]))
	}
	if said == nil {
		said = append(said, t.say("Samme spillere som før", "The same players as before"))
	}
	if line.Round.Note != "" {
		said = append(said, t.Quoted(line.Round.Note))
	}
	return strings.Join(said, " · ")
}

// totalsGivenUp tells of each substitute who had points already, and gets the seat's in place of them.
func (t Text) totalsGivenUp(line scoring.Line, names []string) []string {
	var said []string
	for seat, score := range line.Scores {
		if own := line.Totals[seat] - score.Points; score.Reason == scoring.TookOver && line.Counted && own != 0 {
			said = append(said, t.say("%s hadde %s, men fortsetter på %s", "%s had %s, but carries on from %s", names[seat], t.Points(own), Number(score.Base)))
		}
	}
	return said
}

func (t Text) HowManyPlay(seating scoring.Seating) string {
	if seating.HasSitters() {
		return t.SomePlay(seating.NumberDealtIn())
	}
	return t.AllPlay()
}

func (t Text) lineupRule(change scoring.SeatChange) string {
	if len(change.Replaces) > 0 {
		return t.say("Den som tar over, får både plassen og poengene. Retter dere en tidligere runde, følger poengene med (appens egen regel).",
			"Whoever takes over gets both the seat and the points. If you correct an earlier round, those points are corrected too (the app’s own rule).")
	}
	return t.say("Dette gjelder herfra, og rundene over står som før. Den som har gått, beholder poengene, men kan ikke vinne (appens egen regel).",
		"This applies from here on, and earlier rounds stay as they were. Whoever has left keeps their points, but cannot win (the app’s own rule).")
}

func (t Text) AskPlaying() string {
	return t.say("Skal noen sitte over?", "Does anyone sit out?")
}
func (t Text) AllPlay() string { return t.say("Alle spiller", "All play") }
func (t Text) SomePlay(playing int) string {
	words := map[int]string{2: t.say("To", "Two"), 3: t.say("Tre", "Three"), 4: t.say("Fire", "Four"), 5: t.say("Fem", "Five"), 6: t.say("Seks", "Six")}
	if words[playing] == "" {
		return t.Players(playing)
	}
	return t.say("%s spiller", "%s play", words[playing])
}

func (t Text) PlayingHint(playing int) string {
	if playing == 0 {
		return t.say("Ingen sitter over", "Nobody sits out")
	}
	return t.say("Dere bytter på å sitte over", "You take turns to sit out")
}

func (t Text) DrawSeats() string {
	return t.say("Trekk lodd om plassene og hvem som gir", "Draw for seats and dealer")
}

func (t Text) SeatsDrawn() string {
	return t.say("Loddet er trukket. Sett dere i denne rekkefølgen.", "The draw is done. Sit in this order.")
}

func (t Text) RoundUnderWay(round int) string {
	return t.say("Runde %d er i gang. Den kan dere spille ferdig med dem som er med nå.",
		"Round %d is under way. You can finish it and enter it with the same players.", round)
}

func (t Text) LineupIsFinal() string {
	return t.say("Spillet er ferdig, så ingen kan komme eller gå.", "The game is over, so nobody can come or go.")
}

func (t Text) LineupChangedMeanwhile(what string) string {
	return t.say("Noen andre var raskere: %s. Det er med her. Se over, og lagre hvis du fortsatt vil endre noe.",
		"Another phone got there first: %s. That is included here. Check it, and save if you still want your change.", what)
}

func (t Text) LineupAlreadySaved(what string) string {
	return t.say("Dette er allerede lagret: %s. Vil du endre det, trykker du på linjen på arket.",
		"This is already saved: %s. To change it, tap its line on the sheet.", what)
}

func (t Text) NewOrder() string { return t.say("Ny rekkefølge", "New order") }

// PlayingDetails is what follows from an answer to how many play.
func (t Text) PlayingDetails(sitters int, deal scoring.Deal) string {
	if sitters == 0 {
		return t.CardsEach(deal)
	}
	return t.say("%s, %d\u00a0sitter\u00a0over", "%s, %d\u00a0out", t.CardsEach(deal), sitters)
}

func (t Text) NotSavedYet() string         { return t.say("Ikke lagret ennå:", "Not saved yet:") }
func (t Text) MoveUp(name string) string   { return t.say("Flytt %s opp", "Move %s up", name) }
func (t Text) MoveDown(name string) string { return t.say("Flytt %s ned", "Move %s down", name) }
func (t Text) SomeoneTakesOver() string    { return t.say("Noen tar over", "Someone takes over") }
func (t Text) LeavesTheGame() string       { return t.say("Gir seg", "Leaves the game") }
func (t Text) ComesBack() string           { return t.say("Kommer tilbake", "Comes back") }
func (t Text) StaysAfterAll() string       { return t.say("Blir likevel", "Stays after all") }
func (t Text) NotAfterAll() string         { return t.say("Blir ikke med likevel", "Not joining after all") }
func (t Text) SomeoneJoins() string        { return t.say("Noen blir med", "Someone joins") }
func (t Text) Add() string                 { return t.say("Legg til", "Add") }
func (t Text) TakesOver() string           { return t.say("Tar over", "Takes over") }
func (t Text) NewHere() string             { return t.say("ny", "new") }
func (t Text) TapAName() string {
	return t.say("Skal noen gå, eller byttes ut? Trykk på navnet.", "Is someone leaving or being replaced? Tap their name.")
}

func (t Text) TakesOverFrom(name string) string {
	return t.say("tar over for %s", "takes over from %s", name)
}

func (t Text) AskSubstitute(name string) string {
	return t.say("Hvem tar over for %s?", "Who takes over from %s?", name)
}

func (t Text) SubstituteHint(points int) string {
	return t.say("Den som tar over, får plassen og %s.", "They get the seat and %s.", t.Points(points))
}

func (t Text) AskStart(name string) string {
	return t.say("Hvor mange poeng skal %s starte med?", "How many points does %s start with?", name)
}
func (t Text) FromNothing() string { return t.say("Fra null", "From zero") }
func (t Text) LowestSum() string   { return t.say("Laveste", "Lowest") }
func (t Text) AverageSum() string  { return t.say("Snittet", "Average") }
func (t Text) OwnStart() string    { return t.say("Eller et annet tall", "Or another number") }

func (t Text) WrongName() string { return t.say("Står det feil navn?", "Is a name wrong?") }

func (t Text) WhereDoesItGo() string {
	return t.say("Når ble runden spilt?", "When was the round played?")
}

func (t Text) ChangedSinceEntered(lineup string) string {
	return t.say("Runden er ikke lagret ennå. Dette har skjedd imens: %s.", "The round has not been saved, because this happened in the meantime: %s.", lineup)
}

func (t Text) PlayedAfterIt(deal scoring.Deal) string {
	return t.say("Den ble spilt etterpå, med %s", "It was played afterwards, with %s", t.CardsEach(deal))
}

func (t Text) MayBeTheSameRound() string {
	return t.say("Er det samme runde, kan du slette din.", "If this is the same round, discard yours.")
}

func (t Text) RoundInterrupted(bid string) string {
	return t.say("Dere var midt i en runde da dere byttet: %s.", "A round was under way before the change: %s.", bid)
}
func (t Text) InterruptedTitle() string {
	return t.say("Runden dere var midt i", "The round that was under way before the change")
}
func (t Text) FinishIt() string { return t.say("Skriv den inn", "Enter it") }

func (t Text) RematchOfThoseLeft(dealer string) string {
	return t.say("Dere som er igjen · %s gir", "Those still here · %s deals", dealer)
}

func (t Text) PlayedBeforeIt() string {
	return t.say("Den ble spilt før byttet", "The round was played before the change")
}

func (t Text) StartingDealOnly() string {
	return t.say("Slik delte dere ut da dere startet. Vil dere gjøre det annerledes fra nå av, går du til «Hvem spiller?».",
		"This is the deal you started with. To deal differently from now on, go to “Who plays?”.")
}

func (t Text) OtherPlaces() string {
	return t.say("Var det andre som var med da?", "Were other people playing then?")
}

func (t Text) BeforeLineup(lineup string) string {
	return t.say("Før %s", "Before %s", t.Quoted(lineup))
}

func (t Text) TypeOverTheName() string {
	return t.say("Rett navnet som er feil, og trykk på knappen nederst.", "Type over the name that is wrong, and confirm below the names.")
}
