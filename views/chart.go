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
}

// chart is series of one length over a shared scale, with guide lines at some values.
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
	all := make([]series, len(g.names))
	for seat, name := range g.labels {
		all[seat] = series{label: name, class: seatClass(seat), values: []int{0}}
		for _, line := range g.Sheet.Counted() {
			all[seat].values = append(all[seat].values, line.Totals[seat])
		}
	}
	return newChart(v.Race(g.Sheet, g.names), all, g.Rules.Target, 0)
}

func (c chart) y(value int) int {
	return chartMargin + (c.high-value)*(chartHeight-2*chartMargin)/(c.high-c.low)
}

// points draws each series a hair from the next, since partners often have equal totals.
func (c chart) points(index int) string {
	s, offset := c.series[index], 2*index-len(c.series)+1
	var points strings.Builder
	for i, value := range s.values {
		x := chartLeft + i*(chartRight-chartLeft)/max(len(s.values)-1, 1)
		points.WriteString(itoa(x) + "," + itoa(c.y(value)+offset) + " ")
	}
	return points.String()
}

// labelRows places each label at its line's end, moved as little as keeps the labels apart.
func (c chart) labelRows() []int {
	rows, order := make([]int, len(c.series)), make([]int, len(c.series))
	for i, s := range c.series {
		rows[i], order[i] = c.y(s.values[len(s.values)-1]), i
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
