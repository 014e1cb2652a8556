package text_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// The players' names are one letter each, so that a sentence's names are easy to read back.
var letters = strings.Split("ABCDEFGHIJKL", "")

// played is one way that the next round can go, and how the game stands after it.
type played struct {
	scoring.Round
	made bool
	end  scoring.End
}

// everyOutcome plays every legal next round of a game: each contract, by anyone, with the tricks shared in every way.
func everyOutcome(game scoring.Game) []played {
	sheet := game.Sheet()
	seating, dealtIn := sheet.Seating(), sheet.DealtIn()
	rounds := []scoring.Round{scoring.NewRound(scoring.AllPass)}
	for _, contract := range seating.Rules.Contracts(len(dealtIn)) {
		for _, bidder := range dealtIn {
			for _, partner := range append([]int{scoring.NoSeat}, dealtIn...) {
				contract.Bidder, contract.Partner = bidder, partner
				rounds = append(rounds, contract)
			}
		}
	}
	var outcomes []played
	for _, round := range rounds {
		if seating.CheckContract(round) != nil {
			continue
		}
		takers := slices.DeleteFunc(slices.Clone(dealtIn), func(seat int) bool { return !round.CountsTricks(seat) })
		for _, tricks := range everySharing(takers, seating.Rules.Tricks) {
			round.Tricks = tricks
			if seating.Check(round) != nil {
				continue
			}
			next := game
			next.Rounds = append(slices.Clip(game.Rounds), round)
			after := next.Sheet()
			outcomes = append(outcomes, played{round, after.Lines[len(game.Rounds)].Made, after.End})
		}
	}
	return outcomes
}

// everySharing lists the ways in which some seats can take up to a number of tricks between them.
func everySharing(seats []int, tricks int) []map[int]int {
	if len(seats) == 0 {
		return []map[int]int{{}}
	}
	var all []map[int]int
	for taken := range tricks + 1 {
		for _, rest := range everySharing(seats[1:], tricks-taken) {
			rest[seats[0]] = taken
			all = append(all, rest)
		}
	}
	return all
}

// prospects is how the next round can go for one seat.
type prospects struct {
	seat     int
	outcomes []played
}

func (p prospects) mayWin(when func(played) bool) bool {
	return slices.ContainsFunc(p.outcomes, func(o played) bool { return when(o) && o.end.Won(p.seat) })
}

func (p prospects) alwaysWins(when func(played) bool) bool {
	return p.mayWin(when) && !slices.ContainsFunc(p.outcomes, func(o played) bool { return when(o) && !o.end.Won(p.seat) })
}

// makes is true of the seat's own number bids in a range, if they are made with one of some partners. Nil is any partner.
func (p prospects) makes(lowest, highest int, partners []int) func(played) bool {
	return func(o played) bool {
		withThem := partners == nil || slices.Contains(partners, o.Partner)
		return o.Kind == scoring.Bid && o.Bidder == p.seat && o.made && withThem && o.Bid >= lowest && o.Bid <= highest
	}
}

func (p prospects) bids(kind scoring.Kind) func(played) bool {
	return func(o played) bool { return o.Kind == kind && o.Bidder == p.seat }
}

// defends is true of the rounds in which the seat is a defender, with a number of tricks in a range.
func (p prospects) defends(fewest, most int) func(played) bool {
	return func(o played) bool {
		tricks, defends := o.Tricks[p.seat]
		return o.Kind.HasBidder() && defends && tricks >= fewest && tricks <= most
	}
}

var (
	numberInSentence = regexp.MustCompile(`\d+`)
	nameInSentence   = regexp.MustCompile(`\b[A-L]\b`)
)

// holds reads a sentence as a player would. Where it gives a number, one less must not do as well.
func (p prospects) holds(sentence string) bool {
	const top = 99
	n, _ := strconv.Atoi(numberInSentence.FindString(sentence))
	says := func(pattern string) bool { return regexp.MustCompile("^" + pattern + `\.$`).MatchString(sentence) }
	switch {
	case says(`Sits out the next round, and gets no points in it`):
		return !slices.ContainsFunc(p.outcomes, func(o played) bool { return o.Includes(p.seat) })
	case says(`Cannot win the game in the next round`):
		return !p.mayWin(func(played) bool { return true })
	case says(`As bidder: make a bid of \d+ or more( alone)?( or)?( with .* as partner)?, and you win`):
		var partners []int
		for _, name := range nameInSentence.FindAllString(sentence, -1) {
			partners = append(partners, slices.Index(letters, name))
		}
		if strings.Contains(sentence, "alone") {
			partners = append(partners, scoring.NoSeat)
		}
		return p.alwaysWins(p.makes(n, top, partners)) && !p.alwaysWins(p.makes(n-1, n-1, partners))
	case says(`With luck, a bid of \d+ is enough`):
		return p.mayWin(p.makes(n, n, nil)) && !p.mayWin(p.makes(0, n-1, nil))
	case says(`As bidder: no ordinary bid is enough, but an Amerikaner with a partner may be`):
		return p.mayWin(p.bids(scoring.PairAmerikaner)) && !p.mayWin(p.bids(scoring.Bid))
	case says(`As bidder: only an Amerikaner will do`):
		makesIt := func(o played) bool { return p.bids(scoring.Amerikaner)(o) && o.made }
		return p.alwaysWins(makesIt) && !p.mayWin(p.bids(scoring.Bid)) && !p.mayWin(p.bids(scoring.PairAmerikaner))
	case says(`As a defender: take at least \d+.tricks?, and you win`), says(`As a defender: you win whatever happens`):
		return p.alwaysWins(p.defends(n, top)) && !p.alwaysWins(p.defends(n-1, n-1))
	case says(`(As a defender: with|With) luck, you win with (\d+|no).tricks?`):
		return p.mayWin(p.defends(n, n)) && !p.mayWin(p.defends(0, n-1))
	}
	return false
}

// endgame draws a game in progress that is near its target or its last round, under any house rules.
// The deal is small, so that every outcome can be played. Someone may sit out, or have left.
func endgame(t *rapid.T) scoring.Game {
	dealtIn := rapid.SampledFrom([]int{4, 4, 3, 5, 2, 6}).Draw(t, "dealt in")
	seated := dealtIn + rapid.IntRange(0, 2).Draw(t, "sitting out")
	game := scoring.Game{Players: seated + 1, Rules: scoringtest.Rules(t, dealtIn)}
	game.Rules.Playing = dealtIn
	game.Rules.Tricks = rapid.IntRange(1, 9-dealtIn).Draw(t, "small deal")
	game.Rules.MinBid = rapid.IntRange(0, game.Rules.Tricks).Draw(t, "lowest bid")
	game.Rules.Target = rapid.SampledFrom([]int{20, 20, 0}).Draw(t, "near target")
	game.Rules.Rounds = rapid.IntRange(0, 2).Draw(t, "rounds left")
	game.Rules.Amerikaner = rapid.SampledFrom([]int{20, 3, 0}).Draw(t, "small amerikaner")
	game.Rules.PairAmerikaner = rapid.SampledFrom([]int{0, 9, 2}).Draw(t, "small pair amerikaner")
	game.Seated = scoring.EveryoneSeated(seated, game.Rules).Seated
	game.FirstDealer = rapid.IntRange(0, seated-1).Draw(t, "dealer")

	start := scoring.NewRound(scoring.Adjustment)
	behind := rapid.SampledFrom([]int{0, 3, 8, 20}).Draw(t, "leader behind")
	for range seated {
		start.Points = append(start.Points, 20-behind-rapid.IntRange(0, 9).Draw(t, "behind the leader"))
	}
	game.Rounds = []scoring.Round{start}
	if seated > dealtIn && rapid.Bool().Draw(t, "one leaves") {
		leaving := scoring.NewRound(scoring.Lineup)
		leaving.Lineup = &scoring.SeatChange{Seated: game.Seated[1:]}
		game.Rounds = append(game.Rounds, leaving)
	}
	return game
}

func checkAdvice(t rapid.TB, game scoring.Game) {
	sheet, outcomes := game.Sheet(), everyOutcome(game)
	for _, seat := range sheet.Seating().Seated {
		p := prospects{seat, outcomes}
		said := strings.Join(text.English.Need(sheet.Need(seat), letters), " ")
		for _, sentence := range regexp.MustCompile(`\S[^.]*\.`).FindAllString(said, -1) {
			if !p.holds(sentence) {
				t.Fatalf("at %v, %s is told %q", sheet.Totals, letters[seat], sentence)
			}
		}
		if p.mayWin(p.defends(0, 99)) != strings.Contains(said, "As a defender") {
			t.Fatalf("at %v, %s is told too much or too little of defending: %q", sheet.Totals, letters[seat], said)
		}
		if p.mayWin(func(o played) bool { return o.Bidder == seat }) != strings.Contains(said, "As bidder") {
			t.Fatalf("at %v, %s is told too much or too little of bidding: %q", sheet.Totals, letters[seat], said)
		}
	}
	ordinaryEnd := func(o played) bool { return o.end.Over() && (o.Kind == scoring.Bid || o.Kind == scoring.AllPass) }
	if !sheet.EndInReach() && slices.ContainsFunc(outcomes, ordinaryEnd) {
		t.Fatalf("at %v it is called too early, but an ordinary round can end the game", sheet.Totals)
	}
}

func TestEverySentenceOfAdviceHoldsHoweverTheNextRoundGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkAdvice(t, rapid.Custom(endgame).Filter(func(g scoring.Game) bool { return !g.Sheet().Over() }).Draw(t, "game"))
	})
}

func TestAdviceHoldsWithAFullDeal(t *testing.T) {
	checkAdvice(t, scoringtest.ParseGame(t, 4, "", "paper 51 50 46 46"))
	checkAdvice(t, scoringtest.ParseGame(t, 4, "target=0 rounds=2 shares=double_bidder", "paper 18 9 2 1"))
	checkAdvice(t, scoringtest.ParseGame(t, 4, "tricks=12 alone=true", "paper 53 53 46 30"))
}
