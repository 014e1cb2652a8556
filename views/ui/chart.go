package ui

import (
	"slices"
	"strconv"
	"strings"
)

// A line chart is laid out on a square of chartSize, which is stretched to the room that it gets. Its words are not.
const (
	chartSize = 1000
	// labelHeight is a line of text, in a chart of the least height that chart.css allows.
	labelHeight = 110
	// mostTicks is how many numbers fit along the bottom with large text.
	mostTicks = 3
)

type series struct {
	label, class string
	Values       []int
	// Colour is the one that the class gives, for a picture.
	Colour int
	// Skipped is how many steps the chart has before the first value.
	Skipped int
	// left is set for a player who has left the game. Their line stops early, so their name goes under the chart.
	left bool
}

// tick is a number along the bottom, at one of the steps. A label takes the number's place.
type tick struct {
	step, number int
	label        string
}

// Chart is series over a shared scale, with guide lines at some values.
type Chart struct {
	alternative string
	Series      []series
	guides      []int
	low, high   int
	// axis names what the ticks count.
	axis  string
	ticks []tick
	steps int
}

func newChart(alternative string, all []series, guides ...int) Chart {
	c := Chart{alternative: alternative, Series: all, low: slices.Min(guides), high: slices.Max(guides), steps: 1}
	for _, s := range all {
		c.low, c.high = min(c.low, slices.Min(s.Values)), max(c.high, slices.Max(s.Values))
		c.steps = max(c.steps, s.Skipped+len(s.Values)-1)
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

// along labels the x axis with as many of the ticks as fit. It picks from the last one backwards, so that the end
// always has a number.
func (c Chart) along(axis string, all []tick) Chart {
	c.axis = axis
	for _, t := range slices.Backward(all) {
		if len(c.ticks) == 0 || c.x(c.ticks[0].step)-c.x(t.step) >= chartSize/mostTicks {
			c.ticks = slices.Insert(c.ticks, 0, t)
		}
	}
	return c
}

// RaceChart follows each player's total through a game.
func RaceChart(v Viewer, g *GameView) Chart {
	var all []series
	labels := g.RoomyLabels()
	for _, seat := range slices.Concat(g.Seating.Seated, g.Seating.Gone) {
		all = append(all, g.race(seat, labels[seat]))
	}
	return newChart(v.Race(g.Sheet, g.Names), all, g.Rules.Target, 0).along(v.RoundLabel(), g.roundTicks(0))
}

// roundTicks numbers the rounds, in a chart that starts after some rows.
func (g *GameView) roundTicks(skipped int) []tick {
	var rounds []tick
	for _, line := range g.Sheet.Counted()[skipped:] {
		if line.Number > 0 {
			rounds = append(rounds, tick{step: line.Position - skipped, number: line.Number})
		}
	}
	return rounds
}

// race is one player's line, from the row where they first sat down to the one where they last left.
func (g *GameView) race(seat int, label string) series {
	totals, seated := []int{0}, []bool{g.Start().Has(seat)}
	for _, line := range g.Sheet.Counted() {
		totals = append(totals, line.Totals[seat])
		seated = append(seated, line.SeatingBefore().Has(seat) || line.Seating().Has(seat))
	}
	s := series{label: label, class: g.Class(seat), Colour: g.Colours[seat], Skipped: slices.Index(seated, true), left: !g.Seating.Has(seat)}
	slices.Reverse(seated)
	s.Values = totals[s.Skipped : len(totals)-slices.Index(seated, true)]
	if s.left {
		s.class += " left"
	}
	return s
}

func (c Chart) x(step int) int { return step * chartSize / c.steps }

func (c Chart) y(value int) int { return (c.high - value) * chartSize / (c.high - c.low) }

// percent turns a coordinate in the chart into a percentage, for labels, which are not stretched with the lines.
func percent(at int) string { return strconv.FormatFloat(float64(at)*100/chartSize, 'f', -1, 64) + "%" }

// points returns the coordinates of a line. Each line is moved up or down a little, since partners often have equal
// totals and would hide each other.
func (c Chart) points(index int) string {
	const mostApart = 16 // up or down
	s := c.Series[index]
	offset := (2*index - len(c.Series) + 1) * mostApart / max(len(c.Series), 4)
	var points strings.Builder
	for i, value := range s.Values {
		points.WriteString(strconv.Itoa(c.x(s.Skipped+i)) + "," + strconv.Itoa(c.y(value)+offset) + " ")
	}
	return points.String()
}

func (c Chart) widthClass() string {
	var labels []string
	for _, s := range c.Series {
		labels = append(labels, s.label)
	}
	return WidthClass(labels)
}

// labelRows places each label at its line's end, moved as little as keeps the labels apart.
func (c Chart) labelRows() []int {
	rows := make([]int, len(c.Series))
	var order []int
	for i, s := range c.Series {
		rows[i] = c.y(s.Values[len(s.Values)-1])
		if !s.left {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return rows[a] - rows[b] })
	for i := 1; i < len(order); i++ {
		rows[order[i]] = max(rows[order[i]], rows[order[i-1]]+labelHeight)
	}
	floor := chartSize
	for _, i := range slices.Backward(order) {
		rows[i] = min(rows[i], floor)
		floor = rows[i] - labelHeight
	}
	return rows
}
