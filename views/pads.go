package views

import (
	"strings"

	"github.com/a-h/templ"

	"amerikaner/scoring"
)

// key is one choice on a pad.
type key struct {
	value, label, longLabel string
	// class tells the styles what must be asked next.
	class string
	// low marks a rare key that belongs before the common ones.
	low bool
}

// pad is the keys in one seat's column. The rare ones sit behind one more tap.
type pad struct {
	common, rare []key
	moreLabel    string
}

// padSize is how many keys fit in a column at 44 px each. It matches the grid in entry.css.
func padSize(players int) int {
	if players <= 4 {
		return 8
	}
	return 5
}

// newPad shows the keys from usual upward that fit, and lower ones if there is room.
func newPad(keys []key, usual, players int) pad {
	size := padSize(players)
	if len(keys) <= size {
		return pad{common: keys}
	}
	size-- // for the key that shows the rest
	from := min(usual, len(keys)-size)
	p := pad{common: keys[from : from+size], moreLabel: "…"}
	for _, k := range keys[:from] {
		k.low = true
		p.rare = append(p.rare, k)
	}
	p.rare = append(p.rare, keys[from+size:]...)
	return p
}

func bidPad(v Viewer, rules scoring.Rules, players int) pad {
	var keys []key
	for _, contract := range rules.Contracts(players) {
		k := key{value: contractName(contract), label: v.ShortContract(contract), class: "solo"}
		if contract.Kind.HasPartner() && scoring.HasPartners(players) {
			k.class = "paired"
		}
		if contract.Kind != scoring.Bid {
			k.longLabel = v.Kind(contract.Kind)
		}
		keys = append(keys, k)
	}
	return newPad(keys, max(rules.UsualLowestBid()-rules.LowestBid(), 0), players)
}

func trickPad(rules scoring.Rules, players int) pad {
	keys := make([]key, rules.Tricks+1)
	for n := range keys {
		keys[n] = key{value: itoa(n), label: itoa(n)}
	}
	p := newPad(keys, 0, players)
	p.moreLabel = itoa(len(p.common)) + "+"
	return p
}

// keysHTML writes a pad's radio buttons. A game screen has about a hundred, and as templ components they
// took a fifth of its time. Only the labels are words; the rest is digits and our own names.
func (e *entry) keysHTML(keys []key, class string, seat int, field, prefix string) string {
	var html strings.Builder
	html.Grow(len(keys) * 100)
	write := func(parts ...string) {
		for _, part := range parts {
			html.WriteString(part)
		}
	}
	chosen, isChosenSeat := strings.CutPrefix(e.Get(field), prefix)
	for _, k := range keys {
		write(`<label class="`, class)
		if k.low {
			write(" low")
		}
		if k.longLabel != "" {
			write(`" data-long="`, templ.EscapeString(k.longLabel))
		}
		write(`"><input type="radio" name="`, field, `" value="`, prefix, k.value, `"`)
		if k.class != "" {
			write(` class="`, k.class, `"`)
		}
		if k.class != "" && e.rules.AllPass == scoring.DealerBids && k.value == itoa(e.rules.LowestBid()) {
			write(` id="`, e.bidID(seat), `"`)
		}
		if k.longLabel != "" {
			write(` aria-label="`, templ.EscapeString(k.longLabel), `"`)
		}
		if isChosenSeat && chosen == k.value {
			write(" checked")
		}
		write(">", templ.EscapeString(k.label), "</label>")
	}
	return html.String()
}
