package text

import (
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// Happened tells a row in a sentence or two, without its tricks.
func (t Text) Happened(round scoring.Round, names []string) string {
	switch round.Kind {
	case scoring.AllPass:
		return t.say("Alle passet, og runden ble spilt uten trumf og makker.", "Everyone passed, and the round was played with no trump and no partners.")
	case scoring.Redeal:
		return t.say("Kortene ble delt ut på nytt.", "The cards were dealt again.")
	case scoring.Paper:
		return t.say("En runde fra et papirark, der bare poengene er kjent.", "A round from a paper sheet, of which only the points are known.")
	case scoring.Adjustment:
		return t.say("Poengene ble justert.", "The points were adjusted.")
	case scoring.Lineup:
		return t.say("Ved bordet: %s.", "At the table: %s.", t.List(Pick(names, round.Lineup.Seated)))
	}
	bidder, contract := names[round.Bidder], t.Contract(round)
	if round.Kind == scoring.PairAmerikaner {
		contract = t.Contract(scoring.NewRound(scoring.Amerikaner))
	}
	if round.Partner == scoring.NoSeat {
		return t.say("%s meldte %s alene.", "%s bid %s alone.", bidder, contract) + t.cards(round)
	}
	return t.say("%s meldte %s med %s som makker.", "%s bid %s with %s as partner.", bidder, contract, names[round.Partner]) + t.cards(round)
}

func (t Text) cards(round scoring.Round) string {
	var said string
	if round.Trump != "" {
		said += t.say(" Trumf: %s.", " Trump: %s.", t.Suit(round.Trump))
	}
	if round.Called != "" {
		said += " " + t.CalledCard() + ": " + t.Rank(round.Called) + "."
	}
	return said
}

// seatsWithTricks lists those whose own tricks were entered, lowest first.
func seatsWithTricks(round scoring.Round) []int {
	return slices.DeleteFunc(round.Named(), func(seat int) bool { return !round.CountsTricks(seat) })
}

// Recorded is Happened with everything else that was entered.
func (t Text) Recorded(round scoring.Round, names []string) string {
	said := t.Happened(round, names)
	var tricks []string
	for _, seat := range seatsWithTricks(round) {
		tricks = append(tricks, names[seat]+"\u00a0"+strconv.Itoa(round.Tricks[seat]))
	}
	if tricks != nil {
		said += t.say(" Stikk: %s.", " Tricks: %s.", strings.Join(tricks, ", "))
	}
	if round.Note != "" {
		said += " " + t.Quoted(round.Note)
	}
	return said
}

// Told is Recorded for a row that is on a sheet, where a line-up can be told as what it changed.
func (t Text) Told(line scoring.Line, names []string) string {
	if line.Round.Kind == scoring.Lineup {
		return t.LineupChange(line, names)
	}
	return t.Recorded(line.Round, names)
}

func (t Text) Quoted(words string) string { return t.say("«%s»", "“%s”", words) }

// Subtraction shows how the bidding side's tricks follow from the defenders'.
func Subtraction(deal int, round scoring.Round, names []string) string {
	sum := strconv.Itoa(deal)
	for _, seat := range seatsWithTricks(round) {
		sum += " − " + strconv.Itoa(round.Tricks[seat]) + " (" + names[seat] + ")"
	}
	return sum + " ="
}

// Margin compares the tricks taken with those needed.
func (t Text) Margin(out scoring.Outcome) string {
	switch {
	case out.Taken < out.Needed:
		return t.say("%d for lite", "%d short", out.Needed-out.Taken)
	case out.Taken > out.Needed:
		return t.say("%d overstikk", "%d to spare", out.Taken-out.Needed)
	}
	return t.say("akkurat nok", "just enough")
}

func (t Text) TrickPicture(out scoring.Outcome) string {
	return t.say("Budet krevde %s, og det ble %d.", "The bid needed %s, and got %d.", t.Tricks(out.Needed), out.Taken)
}

// Reason says why one seat got its points.
func (t Text) Reason(s scoring.Score) string {
	switch s.Reason {
	case scoring.TricksWon:
		return t.Tricks(s.Base) + " × 1"
	case scoring.TricksCost:
		return t.Tricks(s.Base) + " × −1"
	case scoring.AsWritten:
		return t.say("som skrevet", "as written")
	case scoring.NotPlayed:
		return t.say("ikke spilt", "not played")
	case scoring.SatOut:
		return t.SatOut()
	case scoring.Away:
		return t.say("ikke ved bordet", "not at the table")
	case scoring.Joined:
		return t.say("starter på %s", "starts on %s", t.Points(s.Base))
	case scoring.TookOver:
		return t.say("tar over %s", "takes over %s", t.Points(s.Base))
	case scoring.ContractMade:
		return t.withShare(t.say("%s, budet holdt", "%s, bid made", t.Role(s.Role)), s)
	case scoring.ContractFailed:
		return t.withShare(t.say("%s, budet røk", "%s, bid failed", t.Role(s.Role)), s)
	case scoring.FailedForFree:
		return t.say("%s, budet røk og gir null", "%s, the bid failed and scores nothing", t.Role(s.Role))
	}
	return ""
}

func (t Text) withShare(said string, s scoring.Score) string {
	if s.Doubled {
		said += ": " + strconv.Itoa(s.Base) + "\u00a0×\u00a02"
	}
	if s.Halved {
		said += t.say(": halvparten av %d", ": half of %d", s.Base)
	}
	return said
}

// RuleApplied gives the rule behind a row's points in one sentence.
func (t Text) RuleApplied(line scoring.Line) string {
	round := line.Round
	switch {
	case round.Kind == scoring.Redeal:
		return t.say("En ny giv teller ikke som runde, og samme spiller gir igjen (appens valg).", "A redeal is not a round, and the same player deals again (the app’s choice).")
	case round.Kind == scoring.Adjustment:
		return t.say("En justering legges til som den står, og teller ikke som runde.", "An adjustment is added as it stands, and is not a round.")
	case round.Kind == scoring.Lineup:
		return t.lineupRule(*round.Lineup)
	case round.Kind == scoring.Paper:
		return t.say("Poeng fra papir legges til som de står.", "Points from paper are added as they stand.")
	case round.Kind == scoring.AllPass && slices.ContainsFunc(line.Scores, func(s scoring.Score) bool { return s.Reason == scoring.TricksCost }):
		return t.say("Når alle passer, koster hvert stikk 1 poeng.", "When everyone passes, each trick costs 1 point.")
	case round.Kind == scoring.AllPass:
		return t.say("Når alle passer, gir hvert stikk 1 poeng.", "When everyone passes, each trick earns 1 point.")
	}
	return t.contractRule(line) + t.sharesRule(line) + "."
}

func (t Text) contractRule(line scoring.Line) string {
	bidder := line.Scores[line.Round.Bidder]
	switch {
	case line.Round.Kind != scoring.Bid && line.Made:
		return t.say("%s er alle stikkene, og gir %s", "An %s is every trick, and earns %s", t.Kind(line.Round.Kind), t.Points(bidder.Base))
	case line.Round.Kind != scoring.Bid:
		return t.say("%s ryker på ett eneste tapt stikk, og koster da alltid %s", "An %s fails on a single lost trick, and then always costs %s", t.Kind(line.Round.Kind), t.Points(bidder.Base))
	case line.Made:
		return t.say("Holder budet, gir det budet i pluss, og overstikk gir ingenting", "Make the bid and you score the bid; overtricks earn nothing")
	case bidder.Reason == scoring.FailedForFree:
		return t.say("Ryker budet, gir det null poeng ved dette bordet", "Fewer tricks than the bid scores nothing at this table")
	}
	return t.say("Ryker budet, trekkes det fra", "Fewer tricks than the bid costs the bid")
}

func (t Text) sharesRule(line scoring.Line) string {
	for _, s := range line.Scores {
		if s.Doubled {
			return t.say("; for budvinneren teller det dobbelt", "; it counts double for the bidder")
		}
		if s.Halved {
			return t.say("; makkeren får halvparten, rundet mot null", "; the partner gets half, rounded toward zero")
		}
	}
	return ""
}

func (t Text) Dealt(dealer string) string { return t.say("Giver: %s.", "Dealer: %s.", dealer) }

// AccountLine is Reason for a list of rows, where the row's own explanation is not at hand.
func (t Text) AccountLine(line scoring.Line, seat int) string {
	s := line.Scores[seat]
	switch {
	case !line.Counted:
		return t.NotCounted()
	case line.Round.Kind.HasPoints() && line.Round.Note != "":
		return line.Round.Note
	case s.Role == scoring.AsBidder || s.Role == scoring.AsPartner:
		return t.say("%s (%d av %s)", "%s (%d of %s)", t.Reason(s), line.Taken, t.Tricks(line.Needed))
	}
	return t.Reason(s)
}
