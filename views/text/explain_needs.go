package text

import (
	"slices"
	"strings"

	"amerikaner/scoring"
)

// OutlookTitle names the page about how a game that is on may end.
func (t Text) OutlookTitle(endInReach bool) string {
	if endInReach {
		return t.say("Hva trenger jeg?", "What do I need?")
	}
	return t.say("Hvem vinner?", "Who will win?")
}

func (t Text) ToWinNextRound() string {
	return t.say("For å vinne i neste runde", "To win in the next round")
}

// EndIsFarOff stands in for advice while nothing short of an Amerikaner can end the game.
func (t Text) EndIsFarOff(rules scoring.Rules) string {
	if !rules.HasEnd() {
		return t.say("Dere spiller så lenge dere vil, og den som har flest poeng til slutt, vinner.", "You play until you stop, and the highest total then wins.")
	}
	return t.say("Det er for tidlig å si. Kom tilbake når noen nærmer seg mål.",
		"It is too early to say. Look again when someone is one ordinary round from winning.")
}

// Need tells a player what would win in the next round, with a paragraph for each role in which they can.
func (t Text) Need(need scoring.Need, names []string) []string {
	if need.SitsOut {
		return []string{t.say("Sitter over neste runde, og får ingen poeng.", "Sits out the next round, and gets no points in it.")}
	}
	said := []string{t.needAsBidder(need, names), t.needAsDefender(need.Tricks)}
	said = slices.DeleteFunc(said, func(paragraph string) bool { return paragraph == "" })
	if len(said) == 0 {
		return []string{t.say("Kan ikke vinne spillet i neste runde.", "Cannot win the game in the next round.")}
	}
	return said
}

func (t Text) needAsBidder(need scoring.Need, names []string) string {
	switch {
	case need.Bid.Sure != scoring.Never:
		said := t.say("Som melder: meld minst %d og klar det%s, så vinner du.", "As bidder: make a bid of %d or more%s, and you win.",
			need.Bid.Sure, t.withPartners(need.Partners, names))
		if need.Bid.WithLuck < need.Bid.Sure {
			said += t.say(" Med flaks holder det å melde %d.", " With luck, a bid of %d is enough.", need.Bid.WithLuck)
		}
		return said
	case need.PairAmerikaner:
		return t.say("Som melder: ingen vanlig melding er nok, men en amerikaner med makker kan holde.",
			"As bidder: no ordinary bid is enough, but an Amerikaner with a partner may be.")
	case need.Amerikaner:
		return t.say("Som melder: bare en amerikaner er nok.", "As bidder: only an Amerikaner will do.")
	}
	return ""
}

// withPartners is a phrase such as " alone or with Ola as partner". It is empty for no partners.
func (t Text) withPartners(partners []int, names []string) string {
	or := t.say(" eller", " or")
	var ways []string
	if slices.Contains(partners, scoring.NoSeat) {
		ways = append(ways, t.say(" alene", " alone"))
	}
	seats := slices.DeleteFunc(slices.Clone(partners), func(seat int) bool { return seat == scoring.NoSeat })
	if len(seats) > 0 {
		ways = append(ways, t.say(" med %s som makker", " with %s as partner", strings.Join(Pick(names, seats), or+" ")))
	}
	return strings.Join(ways, or)
}

func (t Text) needAsDefender(tricks scoring.Threshold) string {
	switch {
	case tricks.WithLuck == scoring.Never:
		return ""
	case tricks.Sure == scoring.Never:
		return t.say("Som motspiller: med flaks vinner du %s.", "As a defender: with luck, you win %s.", t.withTricks(tricks.WithLuck))
	case tricks.Sure == 0:
		return t.say("Som motspiller: du vinner uansett.", "As a defender: you win whatever happens.")
	}
	said := t.say("Som motspiller: ta minst %s, så vinner du.", "As a defender: take at least %s, and you win.", t.Tricks(tricks.Sure))
	if tricks.WithLuck < tricks.Sure {
		said += t.say(" Med flaks vinner du %s.", " With luck, you win %s.", t.withTricks(tricks.WithLuck))
	}
	return said
}

func (t Text) withTricks(tricks int) string {
	if tricks == 0 {
		return t.say("uten stikk", "with no tricks")
	}
	return t.say("med %s", "with %s", t.Tricks(tricks))
}
