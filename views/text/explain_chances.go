package text

import (
	"amerikaner/scoring"
	"amerikaner/scoring/chances"
)

func (t Text) WasItLuck() string   { return t.say("Var det flaks?", "Was it luck?") }
func (t Text) ChanceToWin() string { return t.say("Vinnersjanse", "Chance to win") }

func (t Text) ChanceChartTitle() string {
	return t.say("Vinnersjansen i prosent etter hver runde", "The chance to win after each round, in percent")
}

// Chance writes the chance of someone in a game that is on, where nothing is certain.
func (t Text) Chance(chance int) string {
	switch percent := chances.Percent(chance); percent {
	case 0:
		return t.say("under 1\u00a0%", "under 1%")
	case 100:
		return t.say("over 99\u00a0%", "over 99%")
	default:
		return t.say("%d\u00a0%%", "%d%%", percent)
	}
}

func (t Text) ChancesRestOn(rounds int) string {
	return t.say("Bygger på %s med samme giv i tidligere spill, og på hvem som gjorde det best i dem.",
		"Based on %s with the same deal in earlier games, and on who did best in them.", t.Rounds(rounds))
}

func (t Text) ChancesRestOnInBrief(rounds int) string {
	return t.say("Bygger på %s", "Based on %s", t.Rounds(rounds))
}

func (t Text) ChancesStartAt(round int) string {
	return t.say("Det er ikke regnet ut før runde %d.", "It is not worked out before round %d.", round)
}

func (t Text) ChancesIfPlayedOn() string {
	return t.say("Spillet ble avsluttet tidlig, så sjansene gjelder om dere hadde spilt videre.",
		"The game was ended early, so these are the chances if you had played on.")
}

// NoChances says why an estimate has no chances.
func (t Text) NoChances(e chances.Estimate) string {
	switch e.Obstacle {
	case chances.NoEnd:
		return t.say("Vinnersjansen kan bare regnes ut når spillet har et mål eller et fast antall runder.",
			"The chance to win can be worked out only for a game with a target or a set number of rounds.")
	case chances.TooFarOff:
		return t.say("Slutten er for langt unna til at vinnersjansen kan regnes ut.", "The end is too far off to work out the chance to win.")
	}
	return t.say("Det er for lite å gå på til å regne ut vinnersjansen. Det trengs %s med samme giv i spillene før dette, og dere har %d.",
		"There is too little to go on for a chance to win. It takes %s with the same deal in the games before this one, and you have %d.",
		t.Rounds(chances.FewestRounds), e.Rounds)
}

// TurnedIt follows the name of the round that turned a game.
func (t Text) TurnedIt(turn chances.Turn, line scoring.Line, end scoring.End, names []string) string {
	to := t.Chance(turn.To)
	if turn.To == chances.Certain && turn.Position == end.Position {
		to = t.say("100\u00a0%", "100%")
	}
	said := t.say("betydde mest: vinnersjansen til %s gikk fra %s til %s.", "mattered most: %s’s chance went from %s to %s.",
		names[turn.Seat], t.Chance(turn.From), to)
	round := line.Round
	if !round.Kind.HasBidder() {
		return said
	}
	said += t.say(" %s meldte %s", " %s bid %s", names[round.Bidder], t.Contract(round))
	if round.Partner != scoring.NoSeat {
		said += t.say(" med %s", " with %s", names[round.Partner])
	}
	if line.Made {
		return said + t.say(" og klarte det.", " and made it.")
	}
	return said + t.say(" og røk.", " and failed.")
}

// WinnersOdds answers whether it was luck, from the winner's chance at the start and at its lowest.
func (t Text) WinnersOdds(name string, start, lowest int) string {
	said := t.say("%s hadde %s sjanse fra start", "%s had a chance of %s at the start", name, t.Chance(start))
	if chances.Percent(lowest) < chances.Percent(start) {
		return said + t.say(", og var nede på %s.", ", and was down to %s.", t.Chance(lowest))
	}
	return said + t.say(", og var aldri lavere.", ", and was never lower.")
}
