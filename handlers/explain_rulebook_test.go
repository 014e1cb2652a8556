package handlers_test

import (
	"regexp"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const (
	twoAtTable   = "player=Anne&player=Bjørn"
	threeAtTable = twoAtTable + "&player=Kari"
	fiveAtTable  = four + "&player=Eva"
)

func TestTheRulesTeachAWholeRound(t *testing.T) {
	t.Parallel()
	page := apptest.New(t).Phone().Open("/rules").
		Says("#rules-trick", "Those cards are a trick", "The king of hearts takes the trick", "The 3 of spades takes the trick").
		Says("#rules-bidding", "count your own sure tricks, and add two or three for the partner").
		Has(13, ".held .playing-card").Has(7, ".held [aria-label$='a sure trick']").Has(0, ".held [aria-label^='ace of spades']").
		Says(".spoken li", "Liv 7 Tor 8 Siv pass Jon pass Liv 9 Tor pass").
		Says("#rules-round", "calls for the ace of spades", "Siv has the called card").
		Says("#rules-round .figure", "+9 +9 +2 +1")
	page.Says("#rules-in-short", "13 cards each", "at least 7", "52 points").Has(0, "details #rules-in-short")
	page.Has(page.Find(".chapter").Length()-1, "details:not([open]) > .chapter")
}

func TestAGamesRulesAreToldAsItIsPlayed(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for _, tc := range []struct{ game, says, saysNot string }{
		{four, "4 of you playing, with 13 cards each|lowest bid is 7.|52 points or more|From −3 it takes you only to 49", "kitty,|sit out|picture cards, you"},
		{four + "&deal-4=12/4/6", "12 cards each|Put 4 cards face down|puts away 4 cards|lowest bid is 6.|A round has 12 tricks", "13"},
		{threeAtTable, "3 of you playing, with 17 cards each|Take out 1 two |lowest bid is 9.", "13 cards|13 tricks"},
		{fiveAtTable, "10 cards each|Take out 2 twos", "13"},
		{fiveAtTable + "&deal-5=11/0/0", "Add 3 jokers|as low as you like", "lowest bid is"},
		{four + "&deal-4=3/0/2", "rest of the deck is not used|Liv bid 2 with Siv", "A whole round"},
		{fiveAtTable + "&playing=4&all_pass=dealer_bids", "5 of you at the table, and 4 get cards|13 cards each|dealer has to bid 7|last in the bidding", "dealt again"},
		{four + "&target=100", "100 points or more", "52 points or more|only to"},
		{four + "&target=0&rounds=8", "ends after 8 rounds", "or more"},
		{four + "&rounds=8", "52 points or more, or at the latest after 8 rounds", "decide to stop"},
		{four + "&target=0", "until you decide to stop", "game ends|play on"},
		{four + "&shares=double_bidder", "the bidder twice that|+18|−18", "both score"},
		{four + "&shares=half_partner", "the partner half of that|+4|−4", "both score"},
		{four + "&failed_bid=zero", "costs nothing either", "subtracted|−9"},
		{four + "&amerikaner=100", "earns 100 points|costs 100 points|−100", "−52"},
		{four + "&amerikaner=0", "does not allow an Amerikaner", "beats any number|An Amerikaner earns|−52"},
		{four + "&pair_amerikaner=25", "a bid worth 25 points|+25", "does not allow"},
		{four + "&all_pass=minus_per_trick", "every trick costs 1 point|−4", "dealt again"},
		{four + "&all_pass=plus_per_trick", "every trick earns 1 point|+4", "dealt again"},
		{four + "&tie=shared", "the win is shared", "play on|played on"},
		{four + "&tie=bidding_side", "bidder wins, or else its partner", "play on|played on"},
		{four + "&trump=named", "says which suit is trump|names spades", "becomes trump|makes spades trump"},
		{four + "&alone=true&grand=true", "do without a partner|choose to play with no trump", "does not allow"},
		{four + "&amerikaner_trump=true", "has a trump too", "alone has no trump"},
		{four + "&low_two=true&redeal_no_faces=true", "a two that is led wins|ask for a new deal", "usual rules"},
		{twoAtTable, "12 cards each|Turn up a card|you score what you bid|+8", "becomes trump"},
		{twoAtTable + "&shares=double_bidder", "twice what you bid|+16", "you score what you bid"},
	} {
		t.Run(tc.game, func(t *testing.T) {
			const told = ".chapter:not(#game-rules)"
			page := phone.Open(phone.Start(tc.game) + "/rules")
			words := page.Words(told + ", " + told + " td")
			for phrase := range strings.SplitSeq(tc.says, "|") {
				if !strings.Contains(words, phrase) {
					t.Errorf("does not say %q", phrase)
				}
			}
			for phrase := range strings.SplitSeq(tc.saysNot, "|") {
				if strings.Contains(words, phrase) {
					t.Errorf("says %q", phrase)
				}
			}
		})
	}
}

func TestAGameForTwoHasNoPartnerRules(t *testing.T) {
	t.Parallel()
	partner := regexp.MustCompile(`(?i).{0,40}(partner|makker|called card).{0,40}`)
	for _, lang := range []string{"en", "nb"} {
		phone := apptest.New(t).Phone()
		phone.Header.Set("Accept-Language", lang)
		for _, rules := range []string{
			"",
			"&shares=half_partner&pair_amerikaner=25&alone=true&tie=bidding_side&all_pass=plus_per_trick",
			"&shares=double_bidder&trump=named&failed_bid=zero",
		} {
			if found := partner.FindString(phone.Open(phone.Start(twoAtTable+rules) + "/rules").Words("main")); found != "" {
				t.Errorf("%s: %q", rules, found)
			}
		}
	}
}
