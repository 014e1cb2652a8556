package explain

import (
	"cmp"
	"net/url"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
	views "amerikaner/views/explain"
	"amerikaner/views/ui"
)

func showRulebook(r web.VisitorRequest) error { return r.Show(views.Rulebook(r.Viewer)) }

func showGameRulebook(r web.GameRequest) error { return r.Show(views.GameRulebook(r.Viewer, r.Game)) }

func showCalculator(r web.VisitorRequest) error {
	query := r.QueryParams()
	query.Del(scoring.PlayingRule) // one round has nobody who sits out
	players, countErr := calculatorPlayers(query)
	rules, rulesErr := forms.DecodeRules(query, players)
	c := views.Calculation{Form: ui.Form{Values: query}, Rules: rules, Names: views.LetterNames(players)}
	if rulesErr != nil {
		c.Rules = scoring.Defaults(players)
	}
	err := cmp.Or(countErr, rulesErr)
	c.RulesError = r.Viewer.Refusal(err, c.Names)
	if err == nil && query.Has(forms.ContractField) {
		c.Line, err = calculate(query, rules, players)
		c.Error = r.Viewer.Refusal(err, c.Names)
	}
	return web.Render(r, web.StatusOf(err), views.Calculator(r.Viewer, c))
}

// calculatorPlayers reads the number of players. With an error it still returns the usual number, so that the page can
// be shown.
func calculatorPlayers(query url.Values) (int, error) {
	if query.Get("players") == "" {
		return scoring.BestNumber, nil
	}
	players, err := forms.Number(query.Get("players"))
	if err == nil && scoring.Deals(players) == nil {
		err = refusal.Error{Code: scoring.PlayerCount, Got: players, Min: scoring.MinPlayers, Max: scoring.MaxPlayers}
	}
	if err != nil {
		return scoring.BestNumber, err
	}
	return players, nil
}

func calculate(form url.Values, rules scoring.Rules, players int) (*scoring.Line, error) {
	round, err := forms.DecodeRound(form, scoring.EveryoneSeated(players, rules))
	if err != nil {
		return nil, err
	}
	if err := rules.Check(players, round); err != nil {
		return nil, err
	}
	return &scoring.Line{Round: round, Outcome: rules.Score(players, round)}, nil
}

// judgeTrick reads the trick in the query, and finds its winner once it has a trump and a card. With an error it still
// returns the trick, with the message in its Error.
func judgeTrick(r web.VisitorRequest, rules scoring.Rules, knownTrump scoring.Suit) (views.Trick, error) {
	trick := views.Trick{Trump: cmp.Or(scoring.Suit(r.QueryParam("trump")), knownTrump), LowTwo: rules.LowTwo}
	for _, card := range r.QueryParams()["card"] {
		trick.Cards = append(trick.Cards, scoring.ParseCard(card))
	}
	if trick.Trump == "" || trick.Cards == nil {
		return trick, nil
	}
	ruling, err := rules.Judge(trick.Trump, trick.Cards)
	if err != nil {
		trick.Error = r.Viewer.Refusal(err, nil)
		return trick, err
	}
	trick.Ruling = &ruling
	return trick, nil
}

func showJudge(r web.VisitorRequest) error {
	trick, err := judgeTrick(r, scoring.Rules{LowTwo: r.QueryParam("low_two") == "true"}, "")
	return web.Render(r, web.StatusOf(err), views.Judge(r.Viewer, trick))
}

func showGameJudge(r web.GameRequest) error {
	var trump scoring.Suit
	if bid := r.Game.OpenBid; bid != nil {
		trump = r.Game.Rules.TrumpOf(*bid)
	}
	trick, err := judgeTrick(r.VisitorRequest, r.Game.Rules, trump)
	return web.Render(r, web.StatusOf(err), views.GameJudge(r.Viewer, r.Game, trick))
}
