package views

import (
	"slices"
	"strings"
)

// The drawing area of a line chart, in the units of its viewBox, which are about a phone's pixels.
const (
	chartWidth  = 340
	chartHeight = 170
	chartLeft   = 36
	chartRight  = 256
	chartMargin = 10
	labelHeight = 14
)

type series struct {
	label, class string
	values       []int
	// skipped is how many steps the chart has before the first value, and missing how many after the last.
	skipped, missing int
}

// chart is series over a shared scale, with guide lines at some values.
type chart struct {
	alternative string
	series      []series
	guides      []int
	low, high   int
}

func newChart(alternative string, all []series, guides ...int) chart {
	c := chart{alternative: alternative, series: all, low: slices.Min(guides), high: slices.Max(guides)}
	for _, s := range all {
		c.low, c.high = min(c.low, slices.Min(s.values)), max(c.high, slices.Max(s.values))
	}
	c.high = max(c.high, c.low+1)
	for _, guide := range append(guides, c.high, c.low) {
		crowded := slices.ContainsFunc(c.guides, func(other int) bool {
			return max(c.y(other)-c.y(guide), c.y(guide)-c.y(other)) < 2*labelHeight
		})
		if !crowded {
			c.guides = append(c.guides, guide)
		}
	}
	return c
}

func raceChart(v Viewer, g *scored) chart {
	var all []series
	for _, seat := range slices.Concat(g.seating.Seated, g.seating.Gone) {
		all = append(all, g.race(seat))
	}
	return newChart(v.Race(g.Sheet, g.names), all, g.Rules.Target, 0)
}

// race runs from where a player first sat down to where they last got up.
func (g *scored) race(seat int) series {
	totals, seated := []int{0}, []bool{g.Start().Has(seat)}
	for _, line := range g.Sheet.Counted() {
		totals = append(totals, line.Totals[seat])
		seated = append(seated, line.SeatingBefore().Has(seat) || line.Seating().Has(seat))
	}
	s := series{label: g.labels[seat], class: seatClass(seat), skipped: slices.Index(seated, true)}
	slices.Reverse(seated)
	s.missing = slices.Index(seated, true)
	s.values = totals[s.skipped : len(totals)-s.missing]
	if !g.seating.Has(seat) {
		s.class += " left"
	}
	return s
}

func (s series) x(index int) int {
	steps := s.skipped + len(s.values) + s.missing - 1
	return chartLeft + (s.skipped+index)*(chartRight-chartLeft)/max(steps, 1)
}

// endsEarly reports whether a series is named where it stops, and not at the chart's edge.
func (s series) endsEarly() bool { return s.missing > 0 }

func (c chart) y(value int) int {
	return chartMargin + (c.high-value)*(chartHeight-2*chartMargin)/(c.high-c.low)
}

// points draws each series a hair from the next, since partners often have equal totals.
func (c chart) points(index int) string {
	const mostApart = 4 // up or down
	s := c.series[index]
	offset := (2*index - len(c.series) + 1) * mostApart / max(len(c.series), mostApart)
	var points strings.Builder
	for i, value := range s.values {
		points.WriteString(itoa(s.x(i)) + "," + itoa(c.y(value)+offset) + " ")
	}
	return points.String()
}

// labelRows places each label at its line's end, moved as little as keeps the labels apart.
func (c chart) labelRows() []int {
	rows := make([]int, len(c.series))
	var order []int
	for i, s := range c.series {
		rows[i] = c.y(s.values[len(s.values)-1])
		if s.endsEarly() {
			rows[i] = max(rows[i]-labelHeight/2, chartMargin) // above the line, which a substitute carries on
		} else {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return rows[a] - rows[b] })
	for i := 1; i < len(order); i++ {
		rows[order[i]] = max(rows[order[i]], rows[order[i-1]]+labelHeight)
	}
	floor := chartHeight - chartMargin
	for _, i := range slices.Backward(order) {
		rows[i] = min(rows[i], floor)
		floor = rows[i] - labelHeight
	}
	return rows
}
