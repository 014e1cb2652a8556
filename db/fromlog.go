package db

import "amerikaner/internal/limits"

// highestPhoneNumber leaves room for the table's own phones to be numbered after an imported one.
const highestPhoneNumber = 1_000_000

// FromLog numbers the revisions of a log from outside and builds its game. It reports false if the log is not sound.
func FromLog(log []Revision) (Game, bool) {
	if len(log) == 0 || len(log) > limits.Revisions || log[0].Setup == nil {
		return Game{}, false
	}
	var g Game
	numbers, rows := map[string]int{}, 0
	for i := range log {
		rev := &log[i]
		numbers[rev.Key]++
		rev.Number = numbers[rev.Key]
		if !rev.wellFormed() || !rev.plausible() || !g.canFollow(*rev) {
			return Game{}, false
		}
		if rev.Setup == nil {
			rows += g.rowsAddedBy(*rev)
		}
		newRules := rev.Setup != nil && rev.Setup.Rules != g.Rules
		g.Log = log[:i+1]
		g.place(*rev)
		if newRules {
			g.listRows()
		}
		if rows > limits.Rows || newRules && g.Play().Check() != nil {
			return Game{}, false
		}
	}
	g.listRows()
	return g, true
}

func (r Revision) plausible() bool {
	year := r.At.UTC().Year()
	return year >= firstYear && year <= lastYear && r.Restores >= 0 && r.Restores < r.Number &&
		r.Phone.Number >= 0 && r.Phone.Number <= highestPhoneNumber && CheckLabel(r.Phone.Name) == nil
}

func (g Game) canFollow(rev Revision) bool {
	switch {
	case rev.Setup != nil:
		return rev.Setup.Check() == nil && (len(g.Log) == 0 || len(rev.Setup.Players) == len(g.Players))
	case rev.Removal():
		return g.rowsAddedBy(rev) < 0
	}
	return (rev.Number > 1 || g.hasPlaceFor(rev)) && g.checkContent(rev) == nil
}

// rowsAddedBy is 1, 0 or −1.
func (g Game) rowsAddedBy(rev Revision) int {
	added := 0
	if !rev.Removal() {
		added++
	}
	if rev.Number > 1 && !g.slots[indexOfKey(g.slots, rev.Key)].Removal() {
		added--
	}
	return added
}
