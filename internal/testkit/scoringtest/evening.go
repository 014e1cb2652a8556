package scoringtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/scoring"
)

// Evening draws a game in which people sit out, come and go. It may have rows after its end.
func Evening(t *rapid.T) scoring.Game {
	players := rapid.IntRange(3, scoring.MaxInGame).Draw(t, "players")
	seated := someSeats(t, players)
	playing := playingFor(t, len(seated))
	game := scoring.Game{Players: players, Seated: seated, FirstDealer: rapid.SampledFrom(seated).Draw(t, "dealer")}
	game.Rules = Rules(t, scoring.NumberDealtIn(playing, len(seated)))
	game.Rules.Playing = playing
	seating := game.Start()
	for range rapid.IntRange(0, 14).Draw(t, "rows") {
		row := RowAt(t, seating)
		game.Rounds = append(game.Rounds, row)
		seating = seating.After(row)
	}
	return game
}

// RowAt draws a legal row for a seating. One in four is a line-up.
func RowAt(t *rapid.T, seating scoring.Seating) scoring.Round {
	if rapid.IntRange(0, 3).Draw(t, "line-up") == 0 {
		return Lineup(t, seating)
	}
	return RoundAt(t, seating)
}

// RoundAt is Round for any of the seated.
func RoundAt(t *rapid.T, seating scoring.Seating) scoring.Round {
	dealtIn := rapid.Permutation(seating.Seated).Draw(t, "dealt in")[:seating.NumberDealtIn()]
	drawn := Round(t, seating.Rules, len(dealtIn))
	round := drawn
	if drawn.Bidder != scoring.NoSeat {
		round.Bidder = dealtIn[drawn.Bidder]
	}
	if drawn.Partner != scoring.NoSeat {
		round.Partner = dealtIn[drawn.Partner]
	}
	round.Tricks = map[int]int{}
	for i, tricks := range drawn.Tricks {
		round.Tricks[dealtIn[i]] = tricks
	}
	if drawn.Kind.HasPoints() {
		round.Points = make([]int, seating.Players)
		for i, points := range drawn.Points {
			round.Points[dealtIn[i]] = points
		}
	}
	if drawn.Kind == scoring.Paper {
		round.DealtIn = dealtIn
	}
	return round
}

// Lineup draws any change of who is seated.
func Lineup(t *rapid.T, before scoring.Seating) scoring.Round {
	change := scoring.SeatChange{Seated: someSeats(t, before.Players), Replaces: map[int]int{}}
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &change
	round.Points = make([]int, before.Players)
	leaving := before.Others(change.Seated)
	for _, seat := range change.Seated {
		switch {
		case before.Has(seat):
		case len(leaving) > 0 && rapid.Bool().Draw(t, "takes over"):
			change.Replaces[seat], leaving = leaving[0], leaving[1:]
		case !before.HasHad(seat):
			round.Points[seat] = rapid.IntRange(-9, 9).Draw(t, "start")
		}
	}
	if scoring.NumberDealtIn(before.Rules.Playing, len(change.Seated)) > scoring.MaxPlayers || rapid.Bool().Draw(t, "new number") {
		change.Deal.Playing = new(playingFor(t, len(change.Seated)))
	}
	if rapid.IntRange(0, 4).Draw(t, "new deal") == 0 {
		change.Deal.Tricks = new(rapid.IntRange(4, 13).Draw(t, "tricks"))
	}
	if rapid.IntRange(0, 4).Draw(t, "new dealer") == 0 {
		change.Dealer = new(rapid.SampledFrom(change.Seated).Draw(t, "dealer"))
	}
	return round
}

func someSeats(t *rapid.T, players int) []int {
	count := rapid.IntRange(scoring.MinPlayers, min(players, scoring.MaxSeated)).Draw(t, "seated")
	return rapid.Permutation(scoring.EveryoneSeated(players, scoring.Rules{}).Seated).Draw(t, "seats")[:count]
}

func playingFor(t *rapid.T, seated int) int {
	choices := []int{4, 2, 3, 5, 6}
	if seated <= scoring.MaxPlayers {
		choices = append(choices, 0)
	}
	return rapid.SampledFrom(choices).Draw(t, "playing")
}

// ParseLineup reads "0 1 4 3 4<2 5+7 dealer=1 playing=4": the seated, that 4 takes over from 2, that 5 starts on 7,
// and the dealer and any of the deal's fields.
func ParseLineup(t testing.TB, short string) scoring.Round {
	t.Helper()
	number := func(word string) int {
		n, err := strconv.Atoi(word)
		if err != nil {
			t.Fatalf("line-up %q: %v", short, err)
		}
		return n
	}
	change := scoring.SeatChange{Replaces: map[int]int{}}
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &change
	fields := map[string]**int{
		"dealer": &change.Dealer, "playing": &change.Deal.Playing,
		"tricks": &change.Deal.Tricks, "kitty": &change.Deal.Kitty, "min_bid": &change.Deal.MinBid,
	}
	for word := range strings.FieldsSeq(short) {
		sign := strings.IndexAny(word, "<+=")
		if sign < 0 {
			change.Seated = append(change.Seated, number(word))
			continue
		}
		left, right := word[:sign], number(word[sign+1:])
		switch word[sign] {
		case '<':
			change.Replaces[number(left)] = right
		case '+':
			round.Points = slices.Concat(make([]int, number(left)), []int{right})
		default:
			*fields[left] = &right
		}
	}
	return round
}
