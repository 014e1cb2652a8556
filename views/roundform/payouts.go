package roundform

import (
	"encoding/json"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// payoutTable is all that a script needs to preview a round. static/js/play/payouts.js describes each field.
type payoutTable struct {
	Verb     string             `json:"verb"`
	Names    []string           `json:"names"`
	Sides    map[string][]*side `json:"sides"`
	Partners map[string]string  `json:"partners"`
	Defender []int              `json:"defender"`
	Passed   []int              `json:"passed"`
	Labels   []string           `json:"labels"`
	Failed   []bool             `json:"failed"`
	Idle     string             `json:"idle"`
	Waiting  map[string]string  `json:"waiting"`
	Turns    []turn             `json:"turns"`
	End      gameEnd            `json:"end"`
	People   map[int]person     `json:"people,omitempty"`
}

// gameEnd says when the game is over. A limit that the game does not have is left out.
type gameEnd struct {
	Target     int  `json:"target,omitempty"`
	LastRound  int  `json:"lastRound,omitempty"`
	TiePlaysOn bool `json:"tiePlaysOn,omitempty"`
}

// turn is who deals and who plays in one round. The table has one for each dealer.
type turn struct {
	Dealer   int   `json:"dealer"`
	DealtIn  []int `json:"dealtIn"`
	Backward []int `json:"backward"`
}

// person has the labels and the class that a script puts on a column when it swaps a player in.
type person struct {
	Bids     string `json:"bids"`
	Partner  string `json:"partner"`
	Tricks   string `json:"tricks"`
	Points   string `json:"points"`
	Replaced string `json:"replaced"`
	Class    string `json:"class"`
}

// side is the bidder's points, the partner's points, and the index of the result in Labels and Failed.
type side [3]int

func payoutsJSON(t text.Text, e *Panel) (string, error) {
	rules := e.rules
	table := payoutTable{
		Verb:     e.Verb,
		Names:    e.Labels,
		Sides:    map[string][]*side{},
		Partners: map[string]string{},
		End:      gameEnd{Target: rules.Target, LastRound: rules.Rounds, TiePlaysOn: rules.Tie == scoring.PlayOn},
		Defender: rules.TrickPayouts(scoring.Bid),
		Passed:   rules.TrickPayouts(scoring.AllPass),
		Idle:     string(scoring.Redeal),
		Waiting: map[string]string{
			"bid": bidHint(t, e), "partner": t.WaitForPartner(), "tricks": t.WaitForTricks(), "sum": t.WaitForSum(rules.Tricks),
			"points": t.WaitForPoints(), "count": t.TricksLeft(),
		},
	}
	table.addContracts(t, rules, len(e.dealtIn))
	table.addSeating(t, e)
	table.addWithoutBidder(t, scoring.AllPass, rules.Tricks)
	table.addWithoutBidder(t, scoring.Redeal, 0)
	encoded, err := json.Marshal(table)
	return string(encoded), err
}

func (p *payoutTable) addSeating(t text.Text, e *Panel) {
	for _, dealer := range e.seating.Seated {
		p.Turns = append(p.Turns, turn{Dealer: dealer, DealtIn: e.seating.Suggest(dealer), Backward: e.seating.BackwardFrom(dealer)})
	}
	if !e.seating.HasSitters() {
		return
	}
	p.People = map[int]person{}
	for _, seat := range e.seating.Seated {
		name := e.Names[seat]
		p.People[seat] = person{
			Bids: t.SeatBids(name), Partner: t.SeatPartner(name), Tricks: t.SeatTricks(name), Points: t.PointsFor(name),
			Replaced: t.InPlaceOf(e.Labels[seat]), Class: e.Class(seat),
		}
	}
}

// addResult returns the new result's index in Labels and Failed.
func (p *payoutTable) addResult(label string, failed bool) int {
	p.Labels = append(p.Labels, label)
	p.Failed = append(p.Failed, failed)
	return len(p.Labels) - 1
}

func (p *payoutTable) addContracts(t text.Text, rules scoring.Rules, players int) {
	// The results by the tricks lost to the defenders.
	var made, failed []int
	for lost := range rules.Tricks + 1 {
		made = append(made, p.addResult(t.Preview(true, rules.Tricks-lost), false))
		failed = append(failed, p.addResult(t.Preview(false, rules.Tricks-lost), true))
	}
	for _, contract := range rules.Contracts(players) {
		sides := make([]*side, rules.Tricks+1)
		for lost, payout := range rules.Payouts(contract) {
			result := failed[lost]
			if payout.Made {
				result = made[lost]
			}
			sides[lost] = &side{payout.Bidder, payout.Partner, result}
		}
		name := forms.ContractName(contract)
		p.Sides[name] = sides
		switch {
		case rules.NeedsPartner(contract.Kind, players):
			p.Partners[name] = "required"
		case contract.Kind.HasPartner() && scoring.HasPartners(players):
			p.Partners[name] = "optional"
		}
	}
}

// addWithoutBidder adds a kind of row that has no bidding side, and only one possible sum of tricks.
func (p *payoutTable) addWithoutBidder(t text.Text, kind scoring.Kind, sum int) {
	sides := make([]*side, sum+1)
	sides[sum] = &side{0, 0, p.addResult(t.PreviewKind(kind), false)}
	p.Sides[string(kind)] = sides
}
