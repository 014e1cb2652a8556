package draw_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"amerikaner/scoring/draw"
)

// firstPeople lists the IDs from 1.
func firstPeople(count int) []int64 {
	people := make([]int64, count)
	for i := range people {
		people[i] = int64(i + 1)
	}
	return people
}

func mixed(t testing.TB, r draw.Request) draw.Heat {
	t.Helper()
	heat, err := draw.Mixed(r)
	if err != nil {
		t.Fatal(err)
	}
	return heat
}

// evening draws mixed heats one at a time, each with a seed of its own.
func evening(t testing.TB, r draw.Request, heats int) []draw.Heat {
	t.Helper()
	seeds := rand.New(rand.NewPCG(r.Seed, 1))
	for range heats {
		r.Seed = seeds.Uint64()
		r.Earlier = append(r.Earlier, mixed(t, r))
	}
	return r.Earlier
}

// repeats counts each time that two people who have met share a game again.
func repeats(heats []draw.Heat) int {
	met := map[[2]int64]bool{}
	count := 0
	for _, game := range slices.Concat(heats...) {
		for seat, a := range game {
			for _, b := range game[:seat] {
				pair := [2]int64{min(a, b), max(a, b)}
				if met[pair] {
					count++
				}
				met[pair] = true
			}
		}
	}
	return count
}
