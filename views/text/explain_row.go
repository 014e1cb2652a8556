package text

import (
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// Happened describes a row in a sentence or two, without its tricks.
func (t Text) Happened(round scoring.Round, names []string) string {
	switch round.Kind {
	case scoring.AllPass:
		return t.say("Alle passet, og runden ble spilt uten trumf og makker.", "Everyone passed, and the round was played with no trump and no partners.")
	case scoring.Redeal:
		return t.say("Kortene ble delt ut på nytt.", "The cards were dealt again.")
	case scoring.Paper:
		return t.say("Bare poengene ble ført.", "Only the points were written.")
	case scoring.Adjustment:
		if round.IsNote() {
			return t.say("Dette ble notert.", "This was noted.")
		}
		return t.say("Dette ble ført utenom rundene.", "The points were adjusted.")
	case scoring.Lineup:
		return t.say("Disse er med: %s.", "At the table: %s.", t.List(Pick(names, round.Lineup.Seated)))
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
	if round.Kind == scoring.Paper {
		said = t.Written(round, round.Named(), names)
	}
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

// Written lists the points that a paper round has for some seats.
func (t Text) Written(paper scoring.Round, seats []int, names []string) string {
	var points []string
	for _, seat := range seats {
		points = append(points, names[seat]+"\u00a0"+Signed(paper.PointsOf(seat)))
	}
	return t.pointsHeading() + " " + strings.Join(points, ", ") + "."
}

func (t Text) pointsHeading() string { return t.say("Poeng:", "Points:") }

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
		return t.say("%[2]s for lite", "%[1]d short", out.Needed-out.Taken, t.Tricks(out.Needed-out.Taken))
	case out.Taken > out.Needed:
		return t.say("%d overstikk", "%d to spare", out.Taken-out.Needed)
	}
	return t.say("akkurat nok", "just enough")
}

func (t Text) TrickPicture(out scoring.Outcome) string {
	return t.say("Det trengtes %s, og det ble %d.", "The bid needed %s, and took %d.", t.Tricks(out.Needed), out.Taken)
}

// Reason says why one seat got its points.
func (t Text) Reason(s scoring.Score) string {
	switch s.Reason {
	case scoring.TricksWon:
		return t.Tricks(s.Base) + " × 1"
	case scoring.TricksCost:
		return t.Tricks(s.Base) + " × −1"
	case scoring.AsWritten:
		return t.say("slik det ble ført", "as written")
	case scoring.NotPlayed:
		return t.say("ikke spilt", "not played")
	case scoring.SatOut:
		return t.SatOut()
	case scoring.Away:
		return t.say("var ikke med", "not at the table")
	case scoring.Joined:
		return t.say("starter på %s", "starts on %s", t.Points(s.Base))
	case scoring.TookOver:
		if own := s.Base - s.Points; own != 0 {
			return t.say("tar over %s i stedet for sine %s", "takes over %s in place of their own %s", t.Points(s.Base), Number(own))
		}
		return t.say("tar over %s", "takes over %s", t.Points(s.Base))
	case scoring.ContractMade:
		return t.withShare(t.say("%s, meldingen holdt", "%s, bid made", t.Role(s.Role)), s)
	case scoring.ContractFailed:
		return t.withShare(t.say("%s, meldingen røk", "%s, bid failed", t.Role(s.Role)), s)
	case scoring.FailedForFree:
		return t.say("%s, meldingen røk og gir null", "%s, the bid failed and scores nothing", t.Role(s.Role))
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
		return t.say("En ny giv teller ikke som en runde, og samme spiller gir igjen (appens egen regel).", "A redeal is not a round, and the same player deals again (the app’s own rule).")
	case round.IsNote():
		return t.say("Et notat endrer ingen poeng.", "A note changes no points.")
	case round.Kind == scoring.Adjustment:
		return t.say("Straff og bonus endrer bare poengene, og teller ikke som en runde.", "An adjustment only changes the points, and does not count as a round.")
	case round.Kind == scoring.Lineup:
		return t.lineupRule(*round.Lineup)
	case round.Kind == scoring.Paper:
		return t.say("Poengene teller slik de ble ført.", "The points count as they were written.")
	case round.Kind == scoring.AllPass && slices.ContainsFunc(line.Scores, func(s scoring.Score) bool { return s.Reason == scoring.TricksCost }):
		return t.say("Når alle passer, koster hvert stikk 1 poeng.", "When everyone passes, each trick costs 1 point.")
	case round.Kind == scoring.AllPass:
		return t.say("Når alle passer, gir hvert stikk 1 poeng.", "When everyone passes, each trick earns 1 point.")
	}
	return t.contractRule(line) + t.sharesRule(line)
}

func (t Text) contractRule(line scoring.Line) string {
	bidder := line.Scores[line.Round.Bidder]
	switch {
	case line.Round.Kind != scoring.Bid && line.Made:
		return t.say("%s betyr å ta alle stikkene, og gir %s.", "An %s means taking every trick, and earns %s.", t.Kind(line.Round.Kind), t.Points(bidder.Base))
	case line.Round.Kind != scoring.Bid:
		return t.say("%s ryker hvis ett eneste stikk går tapt, og da koster det %s.", "An %s fails on a single lost trick, and then costs %s.", t.Kind(line.Round.Kind), t.Points(bidder.Base))
	case bidder.Reason == scoring.FailedForFree:
		return t.say("Ryker meldingen, gir den null poeng hos dere.", "A failed bid scores nothing at this table.")
	case line.Round.Partner == scoring.NoSeat && line.Made:
		return t.say("Klarer du meldingen, får du like mange poeng som du meldte. Ekstra stikk gir ingenting.",
			"Make the bid, and you score as many points as you bid. Extra tricks earn nothing.")
	case line.Round.Partner == scoring.NoSeat:
		return t.say("Ryker meldingen, mister du like mange poeng som du meldte.", "Miss the bid, and you lose as many points as you bid.")
	}
	// "Both" holds only where bidder and partner get the same.
	nb, en := "begge", "you both"
	if t.sharesRule(line) != "" {
		nb, en = "dere", "you"
	}
	if line.Made {
		return t.say("Klarer dere meldingen, får %s like mange poeng som dere meldte. Ekstra stikk gir ingenting.",
			"Make the bid, and %s score as many points as you bid. Extra tricks earn nothing.", t.say(nb, en))
	}
	return t.say("Ryker meldingen, mister %s like mange poeng som dere meldte.", "Miss the bid, and %s lose as many points as you bid.", t.say(nb, en))
}

func (t Text) sharesRule(line scoring.Line) string {
	for _, s := range line.Scores {
		if s.Doubled {
			return t.say(" For melderen teller poengene dobbelt.", " The points count double for the bidder.")
		}
		if s.Halved {
			return t.say(" For makkeren teller bare halvparten, og halve poeng strykes.", " Only half counts for the partner, and half points are dropped.")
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
		return t.say("%s (trengte %s, fikk\u00a0%d)", "%s (needed %s, took\u00a0%d)", t.Reason(s), t.Tricks(line.Needed), line.Taken)
	}
	return t.Reason(s)
}
