package text

import (
	"strconv"
	"strings"

	"amerikaner/scoring/stats"
)

func (t Text) StatsTitle() string     { return t.say("Stilling", "Standings") }
func (t Text) LeaderboardTab() string { return t.say("Toppen", "Ranking") }
func (t Text) PartnersTab() string    { return t.say("Par", "Pairs") }
func (t Text) RecordsTab() string     { return t.say("Rekorder", "Records") }
func (t Text) Period() string         { return t.say("Periode", "Period") }
func (t Text) AllTime() string        { return t.say("Alle år", "All time") }
func (t Text) Tonight() string        { return t.say("I kveld", "Tonight") }
func (t Text) RatingLabel() string    { return t.say("Styrke", "Rating") }
func (t Text) WhoOverbids() string {
	return t.say("Hvem klarer det de melder?", "Who makes their bids?")
}

func (t Text) OutOf(r stats.Rate) string { return t.say("%d av %d", "%d of %d", r.Hits, r.Of) }

// Percent writes a rate as a percentage, or a dash if it is out of 0.
func (t Text) Percent(r stats.Rate) string {
	if r.Of == 0 {
		return "–"
	}
	return t.say("%d\u00a0%%", "%d%%", r.Percent())
}

// Average writes an average with one decimal.
func (t Text) Average(sum, count int) string {
	if count == 0 {
		return "–"
	}
	digits := strconv.FormatFloat(float64(sum)/float64(count), 'f', 1, 64)
	return strings.NewReplacer("-0.0", t.say("0,0", "0.0"), "-", "−", ".", t.say(",", ".")).Replace(digits)
}

func (t Text) RatingMethod() string {
	return t.say("Alle starter perioden med %d i styrke. Du går opp for hver spiller du slår, og ned for hver du taper mot. Overraskelser teller mest, som i sjakk (Elo). Du må ha spilt %s for å få en plassering.",
		"Everyone starts the period on a rating of %d. You go up for each player you beat, and down for each you lose to. Surprises count most, as in chess (Elo). You need %s to be ranked.",
		stats.FirstRating, t.Games(stats.RankedGames))
}

func (t Text) NothingToCount() string {
	return t.say("Ingenting å regne på her ennå. Tallene kommer når dere har spilt.", "Nothing to count here yet. The figures come once you have played.")
}

func (t Text) RankingComesLater() string {
	return t.say("Stillingen kommer når det første spillet er ferdig.", "The standings appear once the first game is finished.")
}

func (t Text) FewBidsLast() string {
	return t.say("De som har færre enn %d meldinger, står nederst i grått.", "Those with fewer than %d bids come last, in grey.", stats.TellingBids)
}

func (t Text) GamesAxis() string { return t.say("Spill", "Game") }

func (t Text) WonOf(r stats.Rate) string {
	return t.say("Vant %s · %s", "Won %s · %s", t.OutOf(r), t.Percent(r))
}

func (t Text) WhatIsRating() string { return t.say("Hva er styrke?", "What is the rating?") }

// WhyAbove explains a ranking by rating, where someone stands above a player who wins more often.
func (t Text) WhyAbove(above, below string) string {
	return t.say("Hvorfor står %s foran %s, som vinner oftere? Styrke teller alle du ender foran, ikke bare seire, og de siste spillene teller mest.",
		"Why is %s above %s, who wins more often? The rating counts everyone you finish ahead of, not only wins, and the latest games count most.", above, below)
}

func (t Text) PointsOnly(rounds int) string {
	return t.say("Der det bare er skrevet poeng, vet vi ikke hvem som meldte. Det gjelder %s.",
		"Where only points were written, we do not know who bid. That goes for %s.", t.Rounds(rounds))
}
