package merge_test

import (
	"fmt"
	"testing"

	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/scoringtest"
)

// BenchmarkPush takes a push that meets as many rounds from another phone, which is the most work for its size.
func BenchmarkPush(b *testing.B) {
	for _, rounds := range []int{1, 12, limits.Entries} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			tb := newTable(b, scoringtest.ParseRules(b, 4, "target=10000"))
			mine, theirs := tb.phone(1), tb.phone(2)
			for range rounds {
				mine.add(scoringtest.ParseRound(b, x))
				theirs.add(scoringtest.ParseRound(b, y))
			}
			theirs.sync()
			for b.Loop() {
				_, err := tb.state.Apply(merge.PushRequest{Push: mine.push}, tb.sender(1))
				tb.must(err)
			}
		})
	}
}
