package roundform

import (
	"strconv"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// key is one choice on a pad.
type key struct {
	value, label string
	// longLabel spells out a label that is not a number.
	longLabel  string
	visibility visibility
	// asks tells the styles which step follows a bid. It is empty for a number of tricks.
	asks step
	// forced marks the bid that the dealer must play when all have passed.
	forced bool
}

// visibility is where on its pad a key is.
type visibility int

const (
	// common keys always show.
	common visibility = iota
	// rareLow and rareHigh keys show after a tap on "more", before and after the common ones.
	rareLow
	rareHigh
)

// step is a question that the panel asks.
type step string

const (
	askPartner step = "partner"
	askTricks  step = "tricks"
)

// pad is the keys in one seat's column. The rare ones sit behind one more tap.
type pad struct {
	common, rare []key
	moreLabel    string
}

// padShape is how many keys wide and high a pad is, at 44 px each. It matches the grid in panel.css.
func padShape(players int) (columns, rows int) {
	if players <= 4 {
		return 2, 4
	}
	return 1, 5
}

// bidRows is how high the pads of bids are. One that is a single key wide grows, so that every bid of a usual deal shows.
func bidRows(rules scoring.Rules, players int) int {
	columns, rows := padShape(players)
	if columns > 1 {
		return rows
	}
	return min(max(len(rules.Contracts(players)), rows), 7)
}

// newPad lays out a pad. It shows as many keys as fit, from the index usual upward, and puts the rest behind a key for
// more.
func newPad(keys []key, usual, size int) pad {
	if len(keys) <= size {
		return pad{common: keys}
	}
	size-- // for the key that shows the rest
	from := min(usual, len(keys)-size)
	p := pad{common: keys[from : from+size], moreLabel: "…"}
	for _, k := range keys[:from] {
		k.visibility = rareLow
		p.rare = append(p.rare, k)
	}
	for _, k := range keys[from+size:] {
		k.visibility = rareHigh
		p.rare = append(p.rare, k)
	}
	return p
}

func bidPad(t text.Text, rules scoring.Rules, players, seat int) pad {
	var keys []key
	for _, contract := range rules.Contracts(players) {
		k := key{
			value:  forms.ContractValue(seat, forms.ContractName(contract)),
			label:  t.ShortContract(contract),
			asks:   askTricks,
			forced: rules.IsForcedBid(contract),
		}
		if contract.Kind.HasPartner() && scoring.HasPartners(players) {
			k.asks = askPartner
		}
		if contract.Kind != scoring.Bid {
			k.longLabel = t.Kind(contract.Kind)
		}
		keys = append(keys, k)
	}
	columns, _ := padShape(players)
	return newPad(keys, max(rules.UsualLowestBid()-rules.LowestBid(), 0), columns*bidRows(rules, players))
}

func trickPad(rules scoring.Rules, players int) pad {
	keys := make([]key, rules.Tricks+1)
	for n := range keys {
		keys[n] = key{value: strconv.Itoa(n), label: strconv.Itoa(n)}
	}
	columns, rows := padShape(players)
	p := newPad(keys, 0, columns*rows)
	p.moreLabel = strconv.Itoa(len(p.common)) + "+"
	return p
}

// bidHint is the hint for the first step. It explains the last key on a pad of bids, if that is "…" or the Amerikaner's
// star.
func bidHint(t text.Text, e *Panel) string {
	p := bidPad(t, e.rules, len(e.dealtIn), 0)
	switch {
	case p.rare != nil:
		return t.TapTheBid() + "\n" + t.DotsShowMore()
	case e.rules.Amerikaner > 0:
		return t.TapTheBid() + "\n" + t.StarMeans()
	}
	return t.TapTheBid()
}
