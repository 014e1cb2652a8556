// Package stats works out figures from scored games. docs/statistics.md defines each of them.
//
// [Summarize] reduces a scored game to a small [Game], and a [Tally] adds those up, oldest first. Every figure is read
// from a Tally. Since one can be copied and added to, a long history need not be counted again after each round.
package stats

// Rate is a count together with what it is out of.
type Rate struct{ Hits, Of int }

// with is the rate after one more try.
func (r Rate) with(hit bool) Rate {
	r.Of++
	if hit {
		r.Hits++
	}
	return r
}

// Percent is rounded to the nearest whole number, and is 0 out of nothing.
func (r Rate) Percent() int {
	if r.Of == 0 {
		return 0
	}
	return (200*r.Hits + r.Of) / (2 * r.Of)
}

// Telling reports whether a rate of bids rests on enough of them to say something.
func (r Rate) Telling() bool { return r.Of >= TellingBids }

func (r Rate) plus(o Rate) Rate { return Rate{Hits: r.Hits + o.Hits, Of: r.Of + o.Of} }

// compare orders rates exactly, the lower first.
func (r Rate) compare(o Rate) int { return r.Hits*o.Of - o.Hits*r.Of }

// compareBool puts false before true.
func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
