package draw_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"amerikaner/scoring/draw"
)

// Each run is an evening with seeds of its own.
func BenchmarkSixteenInFiveHeats(b *testing.B) {
	var seed uint64
	total := 0
	for b.Loop() {
		seed++
		total += repeats(evening(b, draw.Request{People: firstPeople(16), Seed: seed}, 5))
	}
	b.ReportMetric(float64(total), "repeats")
	if total > 0 {
		b.Errorf("%d repeats in %d evenings", total, seed)
	}
}

// The worst evening that is drawn heat by heat stands against the best that a search of all three at once finds.
func BenchmarkThreeHeats(b *testing.B) {
	for people := 12; people <= 40; people++ {
		b.Run(fmt.Sprint(people), func(b *testing.B) {
			fewest := longSearch(draw.Sizes(people, 0), 3)
			var seed uint64
			worst := 0
			for b.Loop() {
				seed++
				worst = max(worst, repeats(evening(b, draw.Request{People: firstPeople(people), Seed: seed}, 3)))
			}
			b.ReportMetric(float64(worst), "repeats")
			b.ReportMetric(float64(fewest), "searched-repeats")
			if worst > fewest {
				b.Errorf("%d repeats, but the long search has %d", worst, fewest)
			}
		})
	}
}

// Each run is one draw. By heat 20 no faultless heat is found, so the draw does all the work that it may.
func BenchmarkSixtyFour(b *testing.B) {
	for _, heat := range []int{1, 3, 10, 20} {
		b.Run(fmt.Sprint("heat-", heat), func(b *testing.B) {
			r := draw.Request{People: firstPeople(64)}
			r.Earlier = evening(b, r, heat-1)
			worst := 0
			var slowest time.Duration
			for b.Loop() {
				r.Seed++
				start := time.Now()
				drawn := mixed(b, r)
				slowest = max(slowest, time.Since(start))
				worst = max(worst, repeats(append(r.Earlier, drawn)))
			}
			b.ReportMetric(float64(worst), "repeats")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

// longSearch is the fewest repeats that simulated annealing finds when it may change every heat at once.
// It shares neither code nor method with the draw.
func longSearch(sizes []int, heats int) int {
	const runs, steps = 20, 1_000_000
	const hot, cold = 0.6, 0.1
	random := rand.New(rand.NewPCG(1, 2))
	fewest := math.MaxInt
	for range runs {
		p := randomPlan(random, sizes, heats)
		fewest = min(fewest, p.repeats)
		for step := 0; step < steps && fewest > 0; step++ {
			temperature := hot + (cold-hot)*float64(step)/steps
			games := p.heats[random.IntN(heats)]
			one, other := random.IntN(len(games)), random.IntN(len(games))
			if one == other {
				continue
			}
			a, b := random.IntN(sizes[one]), random.IntN(sizes[other])
			before := p.repeats
			p.swap(games[one], a, games[other], b)
			if float64(p.repeats-before) > temperature*random.ExpFloat64() {
				p.swap(games[one], a, games[other], b)
			}
			fewest = min(fewest, p.repeats)
		}
	}
	return fewest
}

// plan is a whole evening, with its repeats kept up to date.
type plan struct {
	heats   [][][]int
	met     [draw.MaxPeople][draw.MaxPeople]int
	repeats int
}

func randomPlan(random *rand.Rand, sizes []int, heats int) *plan {
	people := 0
	for _, size := range sizes {
		people += size
	}
	p := &plan{heats: make([][][]int, heats)}
	for heat := range heats {
		waiting := random.Perm(people)
		for _, size := range sizes {
			game := slices.Clone(waiting[:size])
			waiting = waiting[size:]
			p.heats[heat] = append(p.heats[heat], game)
			for seat := range game {
				p.count(game[:seat+1], seat, 1)
			}
		}
	}
	return p
}

func (p *plan) swap(one []int, a int, other []int, b int) {
	p.count(one, a, -1)
	p.count(other, b, -1)
	one[a], other[b] = other[b], one[a]
	p.count(one, a, 1)
	p.count(other, b, 1)
}

// count adds or takes away the meetings of one seat with the rest of its game.
func (p *plan) count(game []int, seat, change int) {
	person := game[seat]
	for _, other := range game {
		if other == person {
			continue
		}
		times := &p.met[min(person, other)][max(person, other)]
		p.repeats += max(*times+change-1, 0) - max(*times-1, 0)
		*times += change
	}
}
