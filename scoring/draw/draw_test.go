package draw_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"amerikaner/internal/refusal"
	"amerikaner/scoring/draw"
)

func byStandings(t testing.TB, r draw.Request) draw.Heat {
	t.Helper()
	heat, err := draw.ByStandings(r)
	if err != nil {
		t.Fatal(err)
	}
	return heat
}

// Each heat has other people and sizes than the one before, as when some come late and some leave.
func TestEveryoneIsSeatedOnceAndTheKeptStayPut(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	var earlier []draw.Heat
	for people := 3; people <= draw.MaxPeople; people++ {
		pool := firstPeople(people + 3)
		random.Shuffle(len(pool), func(a, b int) { pool[a], pool[b] = pool[b], pool[a] })
		choices := draw.GameChoices(people)
		games := choices[random.IntN(len(choices))]
		keptHere, keptButGone := pool[0], pool[people]
		r := draw.Request{
			People: pool[:people], Games: games, Earlier: earlier, Seed: random.Uint64(),
			Kept: map[int64]int{keptHere: games, keptButGone: 99},
		}
		for _, heat := range []draw.Heat{mixed(t, r), byStandings(t, r)} {
			var sizes []int
			for _, game := range heat {
				sizes = append(sizes, len(game))
			}
			if !sameInAnyOrder(slices.Concat(heat...), r.People) || !sameInAnyOrder(sizes, draw.Sizes(people, games)) {
				t.Fatalf("%v at %d games: %v", r.People, games, heat)
			}
			if !slices.Contains(heat[games-1], keptHere) {
				t.Errorf("%d is not at game %d: %v", keptHere, games, heat)
			}
			earlier = append(earlier[max(len(earlier)-3, 0):], heat)
		}
	}
}

func sameInAnyOrder[T int | int64](a, b []T) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func TestTheSeedDecidesTheDraw(t *testing.T) {
	t.Parallel()
	r := draw.Request{People: firstPeople(13), Seed: 1}
	first := evening(t, r, 2)
	if again := evening(t, r, 2); !reflect.DeepEqual(first, again) {
		t.Errorf("one seed gave %v and %v", first, again)
	}
	r.Seed++
	if other := evening(t, r, 2); reflect.DeepEqual(first, other) {
		t.Errorf("two seeds gave %v", first)
	}
	if !slices.Equal(r.People, firstPeople(13)) {
		t.Errorf("the request's people became %v", r.People)
	}
}

func TestSixteenMeetNobodyTwiceInFiveHeats(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		if heats := evening(t, draw.Request{People: firstPeople(16), Seed: seed}, 5); repeats(heats) > 0 {
			t.Errorf("seed %d has %d repeats: %v", seed, repeats(heats), heats)
		}
	}
}

// With three games, a game of four must take two people from one earlier game, and a game of five two such pairs.
// With four games, only a game of five must. That holds in both the second heat and the third.
func TestThreeHeatsHaveOnlyTheRepeatsThatCannotBeAvoided(t *testing.T) {
	t.Parallel()
	for people, want := range map[int]int{12: 6, 13: 8, 17: 2, 19: 6, 21: 0} {
		for seed := range uint64(2) {
			if got := repeats(evening(t, draw.Request{People: firstPeople(people), Seed: seed}, 3)); got != want {
				t.Errorf("%d people, seed %d: %d repeats, want %d", people, seed, got, want)
			}
		}
	}
}

func TestOddSizedGamesAreSharedOut(t *testing.T) {
	t.Parallel()
	for name, r := range map[string]draw.Request{
		"nobody is kept":                   {People: firstPeople(29)},
		"someone is kept at the last game": {People: firstPeople(29), Kept: map[int64]int{1: 7}},
	} {
		had := map[int64]bool{}
		for _, game := range slices.Concat(evening(t, r, 3)...) {
			if len(game) == 4 {
				continue
			}
			for _, person := range game {
				if had[person] {
					t.Errorf("%s: %d has a second game of five", name, person)
				}
				had[person] = true
			}
		}
	}
}

func TestNobodyDealsFirstAgainBeforeOthersHave(t *testing.T) {
	t.Parallel()
	standings := draw.Request{People: firstPeople(12)}
	for range 4 {
		standings.Earlier = append(standings.Earlier, byStandings(t, standings))
	}
	for name, heats := range map[string][]draw.Heat{
		"mixed":        evening(t, draw.Request{People: firstPeople(24)}, 3),
		"by standings": standings.Earlier,
	} {
		dealt := map[int64]bool{}
		for _, game := range slices.Concat(heats...) {
			if dealt[game[0]] {
				t.Errorf("%s: %d deals first twice in %v", name, game[0], heats)
			}
			dealt[game[0]] = true
		}
	}
}

func TestAFinalSeatsTheBestTogether(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name string
		r    draw.Request
		want draw.Heat
	}{
		{"the last are five", draw.Request{People: []int64{9, 8, 7, 6, 5, 4, 3, 2, 1}}, draw.Heat{{6, 7, 8, 9}, {1, 2, 3, 4, 5}}},
		{"the last are three", draw.Request{People: firstPeople(7)}, draw.Heat{{1, 2, 3, 4}, {5, 6, 7}}},
		{"the last is kept at game 1", draw.Request{People: firstPeople(8), Kept: map[int64]int{8: 1}}, draw.Heat{{1, 2, 3, 8}, {4, 5, 6, 7}}},
	} {
		if got := byStandings(t, tc.r); !slices.EqualFunc(got, tc.want, sameInAnyOrder) {
			t.Errorf("%s: %v, want %v", tc.name, got, tc.want)
		}
	}
}

func TestEveryoneCanBeKept(t *testing.T) {
	t.Parallel()
	r := draw.Request{People: firstPeople(6), Kept: map[int64]int{1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2}}
	want := draw.Heat{{1, 2, 3}, {4, 5, 6}}
	if got := evening(t, r, 2)[1]; !slices.EqualFunc(got, want, sameInAnyOrder) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestAnImpossibleDrawIsRefused(t *testing.T) {
	t.Parallel()
	eight := firstPeople(8)
	for want, r := range map[refusal.Error]draw.Request{
		{Code: draw.TooFewPeople, Got: 2, Min: 3}:         {People: firstPeople(2)},
		{Code: draw.TooManyPeople, Got: 65, Max: 64}:      {People: firstPeople(65)},
		{Code: draw.BadGameCount, Got: 5, Min: 3, Max: 4}: {People: firstPeople(13), Games: 5},
		{Code: draw.KeptAtNoGame, Got: 3, Max: 2}:         {People: eight, Kept: map[int64]int{1: 3}},
		{Code: draw.KeptAtNoGame, Got: -1, Max: 2}:        {People: eight, Kept: map[int64]int{1: -1}},
		{Code: draw.TooManyKept, Game: 2, Got: 5, Max: 4}: {People: eight, Kept: map[int64]int{1: 2, 2: 2, 3: 2, 4: 2, 5: 2}},
	} {
		for _, drawHeat := range []func(draw.Request) (draw.Heat, error){draw.Mixed, draw.ByStandings} {
			if _, err := drawHeat(r); refusal.Of(err) != want {
				t.Errorf("%#v, want %#v", err, want)
			}
		}
	}
}
