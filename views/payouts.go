package views

import (
	"encoding/json"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
)

// payoutTable is all that a script needs to preview a round. static/js/payouts.js describes each field.
type payoutTable struct {
	Verb      string              `json:"verb"`
	Names     []string            `json:"names"`
	Contracts map[string][]payout `json:"contracts"`
	Defender  []int               `json:"defender"`
	Passed    []int               `json:"passed"`
	Labels    previewLabels       `json:"labels"`
	Idle      string              `json:"idle"`
	Waiting   map[string]string   `json:"waiting"`
}

type payout struct {
	Fewest  int  `json:"fewest"`
	Most    int  `json:"most"`
	Bidder  int  `json:"bidder"`
	Partner int  `json:"partner"`
	Failed  bool `json:"failed,omitempty"`
}

type previewLabels struct {
	Made     []string          `json:"made"`
	Failed   []string          `json:"failed"`
	NoBidder map[string]string `json:"noBidder"`
}

func payoutsJSON(v Viewer, verb string, rules scoring.Rules, names []string) (string, error) {
	encoded, err := json.Marshal(payoutTable{
		Verb:      verb,
		Names:     distinct(names),
		Contracts: contractPayouts(rules, len(names)),
		Defender:  rules.TrickPayouts(scoring.Bid),
		Passed:    rules.TrickPayouts(scoring.AllPass),
		Labels:    labelsFor(v, rules.Tricks),
		Idle:      string(scoring.Redeal),
		Waiting: map[string]string{
			"bid": v.WaitForBid(), "partner": v.WaitForPartner(), "tricks": v.WaitForTricks(), "sum": v.WaitForSum(rules.Tricks),
		},
	})
	return string(encoded), err
}

func contractPayouts(rules scoring.Rules, players int) map[string][]payout {
	// These two have no bidding side, and only one possible sum of tricks.
	payouts := map[string][]payout{
		string(scoring.AllPass): {{Fewest: rules.Tricks, Most: rules.Tricks}},
		string(scoring.Redeal):  {{Fewest: 0, Most: 0}},
	}
	for _, contract := range rules.Contracts(players) {
		name := forms.ContractName(contract)
		for _, r := range rules.PayoutRanges(contract) {
			payouts[name] = append(payouts[name], payout{Fewest: r.Fewest, Most: r.Most, Bidder: r.Bidder, Partner: r.Partner, Failed: !r.Made})
		}
	}
	return payouts
}

func labelsFor(v Viewer, tricks int) previewLabels {
	labels := previewLabels{NoBidder: map[string]string{
		string(scoring.AllPass): v.PreviewKind(scoring.AllPass),
		string(scoring.Redeal):  v.PreviewKind(scoring.Redeal),
	}}
	for lost := range tricks + 1 {
		labels.Made = append(labels.Made, v.Preview(true, tricks-lost))
		labels.Failed = append(labels.Failed, v.Preview(false, tricks-lost))
	}
	return labels
}
