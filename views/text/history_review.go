package text

import (
	"amerikaner/scoring/stats"
)

func (t Text) ReviewTitle(period string) string {
	return t.say("%s oppsummert", "%s in review", period)
}

func (t Text) YearInReview() string { return t.say("Året oppsummert", "The year in review") }

func (t Text) NoChampionYet() string {
	return t.say("For tidlig å kåre en vinner", "Too early to name a winner")
}

func (t Text) ReviewHint() string {
	return t.say("Beste runde, verste smell og litt om hver", "The best round, the worst fall and a line on each")
}

func (t Text) BestHand() string        { return t.say("Beste runde", "Best round") }
func (t Text) WorstFall() string       { return t.say("Verste smell", "Worst fall") }
func (t Text) ClosestGame() string     { return t.say("Jevneste spill", "Closest game") }
func (t Text) RegularsHeading() string { return t.say("De faste", "The regulars") }

func (t Text) Evenings(n int) string { return t.count(n, "kveld|kvelder", "evening|evenings") }

// CloseFinish gives the totals of a game's top two.
func (t Text) CloseFinish(g *stats.Game, nameOf func(int64) string) string {
	first, second := g.TopTwo()
	if first.Total == second.Total && !second.Won {
		return t.say("%s slo %s, selv om begge endte på %s.", "%s beat %s, though both ended on %s.", nameOf(first.Player), nameOf(second.Player), Number(first.Total))
	}
	if first.Total == second.Total {
		return t.say("%s og %s endte begge på %s.", "%s and %s both ended on %s.", nameOf(first.Player), nameOf(second.Player), Number(first.Total))
	}
	return t.say("%s slo %s med %s mot %s.", "%s beat %s by %s to %s.", nameOf(first.Player), nameOf(second.Player), Number(first.Total), Number(second.Total))
}

// Feat is a line that stands under the player's name.
func (t Text) Feat(feat stats.Feat, partner string) string {
	switch feat.Kind {
	case stats.MadeAmerikaner:
		return t.say("Klarte %d av %s", "Made %d of %s", feat.Figure.Hits, t.count(feat.Figure.Of, "amerikaner|amerikanere", "Amerikaner|Amerikaners"))
	case stats.HasAward:
		return t.AwardName(feat.Award.Kind) + ": " + t.AwardFigureAndBasis(feat.Award)
	case stats.WonMost:
		return t.say("Vant flest spill: %s", "Won the most games: %s", t.OutOf(feat.Figure))
	case stats.HasRecordRun:
		return t.say("Vant %s på rad", "Won %s in a row", t.Games(feat.Record.Value))
	case stats.PlayedMost:
		return t.say("Spilte mest: %d av %s", "Played the most: %d of %s", feat.Figure.Hits, t.Games(feat.Figure.Of))
	case stats.HasBestPartner:
		return t.say("Best med %s: klarte %s", "Best with %s: made %s", partner, t.OutOf(feat.Figure))
	}
	if feat.Figure.Hits == 0 {
		return t.say("Var med på %s, og har seieren til gode", "Played %s, with a win still to come", t.Games(feat.Figure.Of))
	}
	return t.say("Vant %d av %s", "Won %d of %s", feat.Figure.Hits, t.Games(feat.Figure.Of))
}

// HandInBrief is a hand for a picture: "Anne bid 12 with Ola (+12)".
func (t Text) HandInBrief(h *stats.Hand, nameOf func(int64) string) string {
	return t.HandBid(h, nameOf) + " (" + Signed(h.BiddersPoints()) + ")"
}

// OnThisDay is the heading over a game from an earlier year.
func (t Text) OnThisDay(yearsAgo int) string {
	if yearsAgo == 1 {
		return t.say("På denne dagen i fjor", "On this day last year")
	}
	return t.say("På denne dagen for %d år siden", "On this day %d years ago", yearsAgo)
}
