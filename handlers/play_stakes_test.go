package handlers_test

import (
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// shareBid does what the game screen's script does after a tap.
func shareBid(phone *apptest.Phone, game, fields string) {
	_, values := phone.Open(game).Form("#round", fields)
	phone.Post(game+"/bid", values).Location()
}

func TestEveryScreenSaysWhatIsAtStake(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "alone=true")
	screens := []string{game, phone.Open(game+"/share").Attribute("#board", "href")}
	phone.Open(game).Has(0, "#stakes")
	for _, tc := range []struct{ bid, needs, stops, says string }{
		{"contract=0:9&suit=spades&called=A", "9", "5", "Spades A"},
		{"contract=0:9", "9", "5", "Anne and partner 9 to make it"},
		{"contract=0:8", "8", "6", "The others 6 to stop it"},
		{"contract=0:10&partner=2", "10", "4", "Anne and Kari 10 to make it"},
		{"contract=0:7&partner=none", "7", "7", "Anne 7 to make it"},
		{"contract=0:13&partner=2", "13", "1", "This round cannot end the game"},
		{"contract=3:amerikaner", "13", "1", "Ola can win the game now"},
	} {
		shareBid(phone, game, tc.bid)
		for _, screen := range screens {
			phone.Open(screen).Has(1, "#stakes[data-needs='"+tc.needs+"'][data-stops='"+tc.stops+"']").Says("#stakes", tc.says)
		}
	}
	phone.Play(game, "0:9 1 2=2 3=1")
	for _, screen := range screens {
		phone.Open(screen).Has(0, "#stakes")
	}
}

func TestTheCountOfTricks(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	other := phone.Member(game)
	counts := func(fields, each string) apptest.Page {
		t.Helper()
		shareBid(phone, game, fields)
		return other.Open(game).Says("#stakes .each", each)
	}
	counts("contract=0:9&taps=0012-3", "Anne 2 · Bjørn 1 · Kari 0 · Ola 1")
	// A phone that has missed some taps names the partner.
	counts("contract=0:9&partner=1&taps=00", "Anne 2 · Bjørn 1 · Kari 0 · Ola 1").Says("#stakes", "Anne and Bjørn 3/9", "The others 1/5")
	counts("contract=0:9&partner=1&taps=0012-32222", "Kari 4").Says("#stakes", "The bid is lost!")
	counts("contract=0:9&partner=1&taps=0012-32222--000111", "Anne 5 · Bjørn 4").Says("#stakes", "The bid is made!")

	// A tap for nobody, and one past the last trick, count for nothing.
	page := counts("contract=0:9&partner=1&taps=0012-32222--000111z02", "Anne 6 · Bjørn 4 · Kari 2 · Ola 1")
	page.Has(1, "[name=tricks-2][value='2'][checked]").Has(1, "[name=tricks-3][value='1'][checked]")

	phone.Play(game, "0:9 1 2=2 3=1")
	counts("contract=1:8&taps=1", "Anne 0 · Bjørn 1 · Kari 0 · Ola 0")
}
