package text

import "strings"

func (t Text) StakesTitle() string { return t.say("Dette står på spill", "At stake") }
func (t Text) TheOthers() string   { return t.say("De andre", "The others") }
func (t Text) ToMakeIt() string    { return t.say("for å klare det", "to make it") }
func (t Text) ToStopIt() string    { return t.say("for å felle", "to stop it") }
func (t Text) BidHolds() string    { return t.say("Meldingen holder!", "The bid is made!") }
func (t Text) BidIsLost() string   { return t.say("Meldingen røk!", "The bid is lost!") }

// AndPartner names the bidding side while the partner is unknown.
func (t Text) AndPartner(bidder string) string {
	return t.say("%s og makker", "%s and partner", bidder)
}

// MayWinNow says whether this hand can end the game, given who can win by it.
func (t Text) MayWinNow(names []string) string {
	if len(names) == 0 {
		return t.say("Denne runden kan ikke avgjøre spillet", "This round cannot end the game")
	}
	who := names[len(names)-1]
	if len(names) > 1 {
		who = strings.Join(names[:len(names)-1], ", ") + t.say(" eller ", " or ") + who
	}
	return t.say("%s kan vinne spillet nå", "%s can win the game now", who)
}
