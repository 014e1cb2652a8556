package text

import "amerikaner/scoring"

func (t Text) AskBid() string     { return t.say("Hvem meldte høyest?", "Who bid highest?") }
func (t Text) AskPartner() string { return t.say("Hvem ble makker?", "Who was the partner?") }
func (t Text) AskTricks() string {
	return t.say("Stikk til de andre?", "Tricks for the others?")
}
func (t Text) AskAllTricks() string {
	return t.say("Stikk til hver?", "How many tricks each?")
}
func (t Text) AskRedeal() string   { return t.say("Ny giv", "Redeal") }
func (t Text) AllPassed() string   { return t.say("Alle passet", "All passed") }
func (t Text) OrAllPassed() string { return t.say("alle passet", "all passed") }
func (t Text) Alone() string       { return t.say("Alene", "Alone") }
func (t Text) Bids() string        { return t.say("melder", "bids") }
func (t Text) Change() string      { return t.say("endre", "change") }
func (t Text) Done() string        { return t.say("Ferdig", "Done") }
func (t Text) MoreValues() string  { return t.say("Flere valg", "More choices") }
func (t Text) CalledCard() string  { return t.say("Makkerkort", "Called card") }
func (t Text) Unknown() string     { return t.say("Vet ikke", "Not sure") }
func (t Text) RememberBid() string {
	return t.say("Husk meldingen mens vi spiller", "Remember the bid while we play")
}

func (t Text) AskPoints() string     { return t.say("Poeng denne runden?", "Points this round?") }
func (t Text) WritePoints() string   { return t.say("Skriv poeng", "Write points") }
func (t Text) TapBids() string       { return t.say("Velg melding", "Tap bids") }
func (t Text) Minus() string         { return t.say("minus", "minus") }
func (t Text) OtherNumber() string   { return t.say("Annet tall", "Other") }
func (t Text) EraseDigit() string    { return t.say("Slett siste siffer", "Erase the last digit") }
func (t Text) CheckPoints() string   { return t.say("Sjekk poengene først", "Check the points first") }
func (t Text) WaitForPoints() string { return t.say("Hvor mange poeng fikk", "How many points for") }

func (t Text) AskTaker() string    { return t.say("Hvem tok stikket?", "Who took the trick?") }
func (t Text) TricksLeft() string  { return t.say("Stikk igjen:", "Tricks left:") }
func (t Text) CountTricks() string { return t.say("Tell stikk", "Count tricks") }
func (t Text) TookTheTrick(name string) string {
	return t.say("%s tok stikket", "%s took the trick", name)
}

func (t Text) LastTap() string   { return t.say("siste trykk", "last tap") }
func (t Text) FoldPanel() string { return t.say("Vis hele arket", "Show the whole sheet") }
func (t Text) OpenPanel() string { return t.say("Vis tastene", "Show the keys") }

func (t Text) WaitForPartner() string { return t.say("Velg makker først", "Pick the partner first") }
func (t Text) WaitForTricks() string  { return t.say("Hvor mange stikk tok", "How many tricks for") }

func (t Text) WaitForSum(tricks int) string {
	return t.say("Stikkene må bli %d til sammen", "The tricks must add up to %d", tricks)
}

func (t Text) SeatBids(name string) string { return t.say("%s melder", "%s bids", name) }
func (t Text) SeatPartner(name string) string {
	return t.say("%s er makker", "%s is the partner", name)
}
func (t Text) SeatTricks(name string) string { return t.say("Stikk til %s", "Tricks for %s", name) }

// ShortContract is a bid's label on one key of the pad.
func (t Text) ShortContract(round scoring.Round) string {
	switch round.Kind {
	case scoring.Amerikaner:
		return "★"
	case scoring.PairAmerikaner:
		return "★★"
	}
	return t.Contract(round)
}

// Preview is the round's result on the Save button, after the verb.
func (t Text) Preview(made bool, taken int) string {
	if made {
		return t.say("holdt med %s", "made with %s", t.Tricks(taken))
	}
	return t.say("røk, fikk bare %s", "failed with only %s", t.Tricks(taken))
}

func (t Text) PreviewKind(kind scoring.Kind) string { return lower(t.Kind(kind)) }

func (t Text) Suit(suit scoring.Suit) string {
	switch suit {
	case scoring.Spades:
		return t.say("spar", "spades")
	case scoring.Hearts:
		return t.say("hjerter", "hearts")
	case scoring.Diamonds:
		return t.say("ruter", "diamonds")
	case scoring.Clubs:
		return t.say("kløver", "clubs")
	}
	return t.say("grand", "no trump")
}

func (t Text) Rank(rank scoring.Rank) string {
	switch rank {
	case "A":
		return t.say("ess", "ace")
	case "K":
		return t.say("konge", "king")
	case "Q":
		return t.say("dame", "queen")
	case "J":
		return t.say("knekt", "jack")
	}
	return string(rank)
}

func (t Text) Correct() string      { return t.say("Rett", "Correct") }
func (t Text) InsertBefore() string { return t.say("Sett inn runde foran", "Insert one before") }
func (t Text) InsertTitle() string {
	return t.say("Sett inn en glemt runde", "Insert a forgotten round")
}
func (t Text) InsertWhere() string { return t.say("Hvor på arket?", "Where on the sheet?") }
func (t Text) InsertLast() string  { return t.say("Til slutt", "At the end") }
func (t Text) AdjustTitle() string {
	return t.say("Straff, bonus eller notat", "Penalty, bonus or note")
}
func (t Text) ReasonLabel() string { return t.say("Hva gjelder det?", "What is it about?") }
func (t Text) AdjustHint() string {
	return t.say("Minus er straff, og pluss er bonus. Uten poeng blir det et notat.", "Minus is a penalty, and plus is a bonus. With no points it is a note.")
}

func (t Text) CorrectRow(line scoring.Line) string { return t.Correct() + " " + t.theRow(line) }

func (t Text) BeforeRow(line scoring.Line) string {
	return t.say("Før %s", "Before %s", t.theRow(line))
}

func (t Text) ConflictTitle() string {
	return t.say("To telefoner, én runde", "Two phones, one round")
}
func (t Text) OnTheSheet() string { return t.say("Dette står på arket", "On the sheet") }
func (t Text) YourEntry() string  { return t.say("Dette førte du", "You entered") }
func (t Text) KeepStored() string { return t.say("Behold arket som det er", "Keep the sheet as it is") }
func (t Text) UseMine() string    { return t.say("Bruk min i stedet", "Use mine instead") }
func (t Text) RowIsGone() string {
	return t.say("Dette er fjernet fra arket.", "This has been removed from the sheet.")
}

func (t Text) RowIsUnknown() string {
	return t.say("Dette står ikke på arket, så det kan mangle runder foran.", "This is not on the sheet, so some rounds before it may be missing.")
}

func (t Text) KeepBoth(asNextRound bool) string {
	if asNextRound {
		return t.say("Legg til min som neste runde", "Add mine as the next round")
	}
	return t.say("Sett inn min i tillegg", "Insert mine as well")
}

func (t Text) RemoveRow(line scoring.Line) string {
	return t.say("Fjern %s", "Remove %s", t.theRow(line))
}

func (t Text) BelongsToTheEnd(last scoring.Line) string {
	return t.say("Spillet er ferdig, så poengene legges til %s. Det kan endre hvem som vinner.",
		"The game is over, so these points are added to %s. That may change who wins.", t.theRow(last))
}

func (t Text) PointsFor(name string) string { return t.say("Poeng til %s", "Points for %s", name) }

// UsualReasons are offered for an adjustment.
func (t Text) UsualReasons() []string {
	return []string{t.say("Fulgte ikke farge", "Did not follow suit"), t.say("Delte ut feil", "Misdeal")}
}
