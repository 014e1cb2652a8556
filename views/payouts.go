package views

import (
	"encoding/json"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
)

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
		table.Sides[forms.ContractName(contract)] = side
	}
	// These two have no bidding side, and only one possible sum of tricks.
	table.Sides[string(scoring.AllPass)] = append(make([]*[3]int, rules.Tricks), &[3]int{0, 0, len(table.Labels)})
	table.Sides[string(scoring.Redeal)] = []*[3]int{{0, 0, len(table.Labels) + 1}}
	table.Labels = append(table.Labels, v.PreviewKind(scoring.AllPass), v.PreviewKind(scoring.Redeal))
	encoded, err := json.Marshal(table)
	return string(encoded), err
}
