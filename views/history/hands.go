package history

import (
	"slices"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/history"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// HandsPage is one page of the rounds that match a filter.
type HandsPage struct {
	ui.Figures
	Filter ui.Form
	Years  []string
	// Search is nil if the filter makes no sense. Filter.Error then says why.
	Search *history.HandSearch
	Found  history.FoundHands
}

// describe puts the search into words. It is empty for a search that finds every round.
func (h HandsPage) describe(v ui.Viewer) string {
	s := h.Search
	var parts []string
	add := func(isAsked bool, words string) {
		if isAsked {
			parts = append(parts, words)
		}
	}
	add(s.Bidder != 0, v.InRole(h.Name(s.Bidder), scoring.AsBidder))
	add(s.Partner != 0, v.InRole(h.Name(s.Partner), scoring.AsPartner))
	add(s.Defender != 0, v.InRole(h.Name(s.Defender), scoring.AsDefender))
	add(len(s.Side) > 0, v.OnBiddingSide(h.Names(s.Side)))
	add(s.Bid != history.AnyBid, v.BidSearched(s.Bid))
	add(s.Made != nil, v.MadeOrFailed(s.Made != nil && *s.Made))
	add(s.Deal.Tricks != 0, v.InDealsOf(int(s.Deal.Tricks)))
	add(s.Deal.Players != 0, v.Players(int(s.Deal.Players)))
	add(len(s.Words) > 0, v.Quoted(h.Filter.Get(forms.WordsField)))
	add(h.Period.Kind != history.AllTime, v.NameOfPeriod(h.Period))
	return strings.Join(parts, " · ")
}

// periods lists those that the form offers, and the current one if that is another.
func (h HandsPage) periods() []history.Period {
	periods := []history.Period{history.YearPeriod("")}
	for _, year := range h.Years {
		periods = append(periods, history.YearPeriod(year))
	}
	for _, season := range h.Seasons {
		periods = append(periods, season.Period())
	}
	if h.Period.Check() == nil && !slices.ContainsFunc(periods, func(p history.Period) bool { return p.Name == h.Period.Name }) {
		periods = append(periods, h.Period)
	}
	return periods
}

// bids lists the values that the form offers for the bid.
func (h HandsPage) bids() []history.Bid {
	bids := []history.Bid{history.AnyAmerikaner, history.AnyNumber}
	for _, number := range h.NumbersBid() {
		bids = append(bids, history.Bid(number))
	}
	if h.Search != nil && h.Search.Bid != history.AnyBid && !slices.Contains(bids, h.Search.Bid) {
		bids = append(bids, h.Search.Bid)
	}
	return bids
}
