package views

import (
	"encoding/json"
	"net/url"
	"strconv"

	"amerikaner/db"
	"amerikaner/scoring"
)

// TricksField names the field for a seat's tricks.
func TricksField(seat int) string { return "tricks-" + itoa(seat) }

// PointsField names the field for a seat's points in an adjustment or a paper row.
func PointsField(seat int) string { return "points-" + itoa(seat) }

// contractName is the part of a contract field's value that follows the seat.
func contractName(round scoring.Round) string {
	if round.Kind == scoring.Bid {
		return itoa(round.Bid)
	}
	return string(round.Kind)
}

func contractValue(seat int, round scoring.Round) string {
	return itoa(seat) + ":" + contractName(round)
}

// roundValues is the fields that would enter a round.
func roundValues(round scoring.Round) url.Values {
	values := url.Values{"contract": {string(round.Kind)}}
	if round.Kind.HasBidder() {
		values.Set("contract", contractValue(round.Bidder, round))
	}
	if round.Partner != scoring.NoSeat {
		values.Set("partner", itoa(round.Partner))
	} else if round.Kind == scoring.Bid && len(round.Tricks) > 1 { // an open bid has no tricks, and its partner is just not known yet
		values.Set("partner", "none")
	}
	for seat, tricks := range round.Tricks {
		values.Set(TricksField(seat), itoa(tricks))
	}
	for seat, points := range round.Points {
		values.Set(PointsField(seat), itoa(points))
	}
	for name, value := range map[string]string{"note": round.Note, "suit": string(round.Trump), "called": string(round.Called)} {
		if value != "" {
			values.Set(name, value)
		}
	}
	return values
}

// RowForm is a form that writes one revision of one row, filled with a round if there is one.
func RowForm(key string, number int, round *scoring.Round) Form {
	values := url.Values{}
	if round != nil {
		values = roundValues(*round)
	}
	values.Set("row", key)
	values.Set("revision", itoa(number))
	return Form{Values: values}
}

// CorrectionForm writes the revision that follows a row's newest.
func CorrectionForm(row db.Revision) Form { return RowForm(row.Key, row.Number+1, row.Round) }

// NextRoundForm enters the next round, starting from the open bid.
func NextRoundForm(g db.Game) Form { return RowForm(g.NextKey(), 1, g.OpenBid) }

// NewRowForm is for a row with a key of its own. In a finished game it goes before the row that ended it.
func NewRowForm(g db.Game, round *scoring.Round) Form {
	form := RowForm(db.NewRowKey(), 1, round)
	if end := g.Sheet().Position; end > 0 {
		form.Set("before", g.Rows[end-1].Key)
	}
	return form
}

// secondRowForm keeps an entry that lost a conflict, as a row of its own.
func secondRowForm(g db.Game, mine db.Revision) Form {
	if db.IsRoundKey(mine.Key) && !g.Sheet().Over() {
		return RowForm(g.NextKey(), 1, mine.Round)
	}
	form := NewRowForm(g, mine.Round)
	if mine.Before != "" {
		form.Set("before", mine.Before)
	}
	return form
}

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
		keys[n] = key{value: strconv.Itoa(n), label: strconv.Itoa(n)}
	}
	p := newPad(keys, 0, players)
	p.moreLabel = itoa(len(p.common)) + "+"
	return p
}

// payoutTable is all that a script needs to preview a round. See Payouts in static/js/payouts.js.
type payoutTable struct {
	Verb     string               `json:"verb"`
	Names    []string             `json:"names"`
	Sides    map[string][]*[3]int `json:"sides"`
	Defender []int                `json:"defender"`
	Passed   []int                `json:"passed"`
	Labels   []string             `json:"labels"`
	Idle     string               `json:"idle"`
	Waiting  map[string]string    `json:"waiting"`
}

func payoutsJSON(v Viewer, verb string, rules scoring.Rules, names []string) (string, error) {
	table := payoutTable{
		Verb: verb, Idle: string(scoring.Redeal), Names: distinct(names), Sides: map[string][]*[3]int{},
		Defender: rules.TrickPayouts(scoring.Bid), Passed: rules.TrickPayouts(scoring.AllPass),
		Waiting: map[string]string{
			"bid": v.WaitForBid(), "partner": v.WaitForPartner(), "tricks": v.WaitForTricks(), "sum": v.WaitForSum(rules.Tricks),
		},
	}
	for lost := range rules.Tricks + 1 {
		table.Labels = append(table.Labels, v.Preview(true, rules.Tricks-lost), v.Preview(false, rules.Tricks-lost))
	}
	for _, contract := range rules.Contracts(len(names)) {
		var side []*[3]int
		for lost, payout := range rules.Payouts(contract) {
			label := 2 * lost
			if !payout.Made {
				label++
			}
			side = append(side, &[3]int{payout.Bidder, payout.Partner, label})
		}
		table.Sides[contractName(contract)] = side
	}
	// These two have no bidding side, and only one possible sum of tricks.
	table.Sides[string(scoring.AllPass)] = append(make([]*[3]int, rules.Tricks), &[3]int{0, 0, len(table.Labels)})
	table.Sides[string(scoring.Redeal)] = []*[3]int{{0, 0, len(table.Labels) + 1}}
	table.Labels = append(table.Labels, v.PreviewKind(scoring.AllPass), v.PreviewKind(scoring.Redeal))
	encoded, err := json.Marshal(table)
	return string(encoded), err
}

func suitSymbol(suit scoring.Suit) string {
	// The selector keeps phones from drawing the suit as an emoji.
	const asText = "\ufe0e"
	switch suit {
	case scoring.Spades:
		return "♠" + asText
	case scoring.Hearts:
		return "♥" + asText
	case scoring.Diamonds:
		return "♦" + asText
	case scoring.Clubs:
		return "♣" + asText
	}
	return "∅"
}
