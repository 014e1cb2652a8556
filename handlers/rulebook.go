package handlers

import (
	"cmp"
	"net/http"

	"amerikaner/scoring"
	"amerikaner/views"
)

func showRulebook(r request) error { return r.show(views.Rulebook(r.viewer)) }

func showGameRulebook(r gameRequest) error { return r.show(views.GameRulebook(r.viewer, r.game)) }

// statusFor is the status of a page that explains its own refusal, if there is one.
func statusFor(refusal string) int {
	if refusal != "" {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

func showCalculator(r request) error {
	query := r.QueryParams()
	players, err := parseNumber(cmp.Or(query.Get("players"), "4"))
	if err != nil {
		return err
	}
	rules, err := parseRules(query, players)
	if err != nil {
		return err
	}
	c := views.Calculation{Form: views.Form{Values: query}, Rules: rules, Names: views.LetterNames(players)}
	if query.Has("contract") {
		round, err := parseRound(query, rules, players)
		if err = cmp.Or(err, rules.Check(players, round)); err == nil {
			c.Line = &scoring.Line{Round: round, Outcome: rules.Score(players, round)}
		}
		c.Error = r.viewer.Refusal(err, c.Names)
	}
	return render(r, statusFor(c.Error), views.Calculator(r.viewer, c))
}

func judgeTrick(r request, rules scoring.Rules, trump scoring.Suit) views.Trick {
	trick := views.Trick{Trump: cmp.Or(scoring.Suit(r.QueryParam("trump")), trump), LowTwo: rules.LowTwo}
	for _, card := range r.QueryParams()["card"] {
		trick.Cards = append(trick.Cards, scoring.ParseCard(card))
	}
	if trick.Trump == "" || trick.Cards == nil {
		return trick
	}
	ruling, err := rules.Judge(trick.Trump, trick.Cards)
	if trick.Error = r.viewer.Refusal(err, nil); err == nil {
		trick.Ruling = &ruling
	}
	return trick
}

func showJudge(r request) error {
	trick := judgeTrick(r, scoring.Rules{LowTwo: r.QueryParam("low_two") == "true"}, "")
	return render(r, statusFor(trick.Error), views.Judge(r.viewer, trick))
}

func showGameJudge(r gameRequest) error {
	var trump scoring.Suit
	if bid := r.game.OpenBid; bid != nil {
		trump = bid.Trump
		if r.game.Rules.TrumpChoices(bid.Kind) == nil {
			trump = scoring.NoTrump
		}
	}
	trick := judgeTrick(r.request, r.game.Rules, trump)
	return render(r, statusFor(trick.Error), views.GameJudge(r.viewer, r.game, trick))
}
