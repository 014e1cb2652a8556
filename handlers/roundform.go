package handlers

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/db"
	"amerikaner/scoring"
	"amerikaner/views"
)

// parseContract reads what is known before the cards are played. Choices left over from another
// contract are dropped, since a radio button cannot be unchecked without a script.
func parseContract(form url.Values, rules scoring.Rules) (round scoring.Round, err error) {
	contract := form.Get("contract")
	seat, bid, hasBidder := strings.Cut(contract, ":")
	if contract == "" {
		return round, scoring.Problem{Code: scoring.MissingBid}
	}
	if !hasBidder {
		return scoring.NewRound(scoring.Kind(contract)), nil
	}
	round = scoring.NewRound(scoring.Kind(bid))
	if round.Kind != scoring.Amerikaner && round.Kind != scoring.PairAmerikaner {
		round.Kind = scoring.Bid
		if round.Bid, err = parseNumber(bid); err != nil {
			return round, err
		}
	}
	if round.Bidder, err = parseNumber(seat); err != nil {
		return round, err
	}
	if rules.TrumpChoices(round.Kind) != nil {
		round.Trump = scoring.Suit(form.Get("suit"))
	}
	if !round.Kind.HasPartner() {
		return round, nil
	}
	round.Called = scoring.Rank(form.Get("called"))
	if partner := form.Get("partner"); partner != "" && partner != "none" {
		round.Partner, err = parseNumber(partner)
	}
	return round, err
}

func parseRound(form url.Values, rules scoring.Rules, players int) (scoring.Round, error) {
	round, err := parseContract(form, rules)
	if err != nil {
		return round, err
	}
	round.Note = db.Tidy(form.Get("note"))
	if round.Kind.HasPoints() {
		return round, parsePoints(form, players, &round)
	}
	round.Tricks = map[int]int{}
	for seat := range players {
		if typed := form.Get(views.TricksField(seat)); typed != "" && round.CountsTricks(seat) {
			if round.Tricks[seat], err = parseNumber(typed); err != nil {
				return round, err
			}
		}
	}
	// Where playing alone is allowed, a forgotten partner would otherwise be blamed on that seat's tricks.
	if round.Kind == scoring.Bid && form.Get("partner") == "" && scoring.HasPartners(players) &&
		len(round.Tricks) < players-1 && rules.CheckContract(players, round) == nil {
		return round, scoring.Problem{Code: scoring.MissingPartner, Seat: round.Bidder}
	}
	return round, nil
}

func parsePoints(form url.Values, players int, round *scoring.Round) (err error) {
	round.Points = make([]int, players)
	for seat := range players {
		if typed := strings.TrimSpace(form.Get(views.PointsField(seat))); typed != "" {
			if round.Points[seat], err = parseNumber(typed); err != nil {
				return err
			}
		}
	}
	switch {
	case !slices.ContainsFunc(round.Points, func(n int) bool { return n != 0 }):
		return scoring.Problem{Code: scoring.NoPoints}
	case round.Kind == scoring.Adjustment && round.Note == "":
		return db.Refusal{Cause: db.ReasonMissing}
	}
	return nil
}

func parseNumber(typed string) (int, error) {
	n, err := strconv.Atoi(strings.Replace(strings.TrimSpace(typed), "−", "-", 1))
	if err != nil {
		return 0, db.Refusal{Cause: db.NotANumber, Text: typed}
	}
	return n, nil
}
