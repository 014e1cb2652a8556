package text

import (
	"strconv"
	"strings"

	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

func (t Text) StatsTitle() string     { return t.say("Statistikk", "Statistics") }
func (t Text) LeaderboardTab() string { return t.say("Tabell", "Ranking") }
func (t Text) PartnersTab() string    { return t.say("Par", "Pairs") }
func (t Text) RecordsTab() string     { return t.say("Rekorder", "Records") }
func (t Text) Period() string         { return t.say("Periode", "Period") }
func (t Text) AllTime() string        { return t.say("Alle år", "All time") }
func (t Text) Tonight() string        { return t.say("I kveld", "Tonight") }
func (t Text) WinsLabel() string      { return t.say("Seire", "Wins") }
func (t Text) RatingLabel() string    { return t.say("Styrke", "Rating") }
func (t Text) WhoOverbids() string    { return t.say("Hvem klarer budene sine?", "Who makes their bids?") }
func (t Text) PairsHeading() string   { return t.say("Hvem lykkes sammen?", "Who succeeds together?") }
func (t Text) RatingOverTime() string { return t.say("Styrke over tid", "Rating over time") }
func (t Text) RecentForm() string {
	return t.say("Plasseringer, nyeste først", "Recent places, newest first")
}
func (t Text) BiddingHeading() string { return t.say("Som budvinner", "As bidder") }
func (t Text) RolesHeading() string {
	return t.say("Hvor kommer poengene fra?", "Where do the points come from?")
}
func (t Text) PartnersHeading() string {
	return t.say("Hvor ofte holder budet med …", "Bids made together with …")
}
func (t Text) WinsTheBid() string      { return t.say("Vinner budet", "Wins the bid") }
func (t Text) MakesTheBid() string     { return t.say("Klarer budet", "Makes the bid") }
func (t Text) UnbidLabel() string      { return t.say("Stikk til overs", "Tricks left unbid") }
func (t Text) AmerikanersMade() string { return t.say("Klarte amerikanere", "Amerikaners made") }
func (t Text) BestPartner() string     { return t.say("Beste makker", "Best partner") }
func (t Text) WorstPartner() string    { return t.say("Vanskeligste makker", "Worst partner") }
func (t Text) RecapTitle() string      { return t.say("Oppsummering", "Recap") }
func (t Text) NewRecord() string       { return t.say("Ny rekord!", "New record!") }
func (t Text) NoAmerikaners() string {
	return t.say("Ingen har klart det ennå.", "Nobody has made one yet.")
}

func (t Text) OutOf(r stats.Rate) string { return t.say("%d av %d", "%d of %d", r.Hits, r.Of) }

// Percent is a dash when there is nothing to take it of.
func (t Text) Percent(r stats.Rate) string {
	if r.Of == 0 {
		return "–"
	}
	return t.say("%d\u00a0%%", "%d%%", r.Percent())
}

// Average has one decimal.
func (t Text) Average(sum, count int) string {
	if count == 0 {
		return "–"
	}
	digits := strconv.FormatFloat(float64(sum)/float64(count), 'f', 1, 64)
	return strings.NewReplacer("-0.0", t.say("0,0", "0.0"), "-", "−", ".", t.say(",", ".")).Replace(digits)
}

func (t Text) PerMadeBid(r stats.Rate) string {
	return t.say("i snitt: %d på %s", "on average, %d in %s", r.Hits, t.count(r.Of, "tallbud som holdt", "made number bid|made number bids"))
}

func (t Text) PerRound(role scoring.Role) string {
	return t.say("Per runde som %s", "A round as %s", t.Role(role))
}

func (t Text) Earned(e stats.Earnings) string {
	return t.say("%s på %s", "%s in %s", t.Points(e.Points), t.Rounds(e.Rounds))
}

func (t Text) RatingMethod() string {
	return t.say("Alle starter perioden på %d i styrke, og går opp for hver spiller de slår og ned for hver de taper mot, mest når det er uventet (Elo). Det trengs %s for å få en plassering.",
		"Everyone starts the period on a rating of %d, and goes up for each player they finish ahead of and down for each they finish behind, most when it is a surprise (Elo). A place takes %s.",
		stats.FirstRating, t.Games(stats.RankedGames))
}

func (t Text) NothingToCount() string {
	return t.say("Ingenting å regne på her ennå. Tallene kommer når dere har spilt.", "Nothing to count here yet. The figures come once you have played.")
}

func (t Text) PairsHint(average stats.Rate) string {
	return t.say("Andel bud som holdt, med budvinneren til venstre og makkeren øverst. Grønt er over bordets snitt på %s, rødt under. Ruter med under %d bud er uten farge.",
		"The share of bids made, with the bidder on the left and the partner on top. Green is above the table’s average of %s, and red below. Squares with fewer than %d bids have no colour.", t.Percent(average), stats.TellingBids)
}

func (t Text) PairsCut(shown int) string {
	return t.say("Viser de %d som har spilt mest. Alle makkere står på hver spillers side.", "It shows the %d who have played most. Each player’s page has all their partners.", shown)
}

func (t Text) TooFewForBest() string {
	return t.say("Beste og vanskeligste makker kåres når to makkere har minst %d bud hver, og ulikt resultat.",
		"A best and a worst partner are named once two partners have at least %d bids each, and different results.", stats.TellingBids)
}

func (t Text) RatingChart(ratings []int) string {
	return t.say("Styrken gikk fra %d til %d på %s.", "The rating went from %d to %d in %s.", ratings[0], ratings[len(ratings)-1], t.Games(len(ratings)-1))
}

func (t Text) BidChart(tricks int) string {
	return t.say("Så ofte holder hvert bud (grønt), i spill med %s", "How often each bid is made (green), in deals of %s", t.Tricks(tricks))
}

func (t Text) PlaceIn(place int, date string) string {
	return t.say("%d. plass, %s", "Place %d, %s", place, date)
}

func (t Text) GamesOf(name string) string {
	return t.say("Alle spill med %s", "All games with %s", name)
}

func (t Text) Feat(feat stats.Feat) string {
	switch feat {
	case stats.Comeback:
		return t.say("Største opphenting", "Biggest comeback")
	case stats.LowestTotal:
		return t.say("Laveste sluttsum", "Lowest final total")
	case stats.QuickestWin:
		return t.say("Raskeste seier", "Quickest win")
	case stats.WinningRun:
		return t.say("Lengste seiersrekke", "Longest winning run")
	}
	return ""
}

func (t Text) Record(r stats.Record, name string) string {
	switch r.Feat {
	case stats.Comeback:
		return t.say("%s lå %s bak, og vant", "%s was %s behind, and won", name, t.Points(r.Value))
	case stats.LowestTotal:
		return t.say("%s endte på %s", "%s ended on %s", name, t.Points(r.Value))
	case stats.QuickestWin:
		return t.say("%s vant på %s", "%s won in %s", name, t.Rounds(r.Value))
	case stats.WinningRun:
		return t.say("%s vant %s på rad", "%s won %s in a row", name, t.Games(r.Value))
	}
	return ""
}

// Recap tells a finished game in a sentence or two.
func (t Text) Recap(r stats.Recap, sheet scoring.Sheet) string {
	said := t.say("Ledelsen skiftet aldri.", "The lead never changed.")
	if r.LeadChanges > 0 {
		said = t.say("Ledelsen skiftet %s.", "The lead changed %s.", t.count(r.LeadChanges, "gang|ganger", "time|times"))
	}
	if r.Decider > 0 {
		said += t.say(" Fra %s holdt den helt inn.", " From %s it held to the end.", t.RowInSentence(sheet.Lines[r.Decider-1]))
	}
	return said
}

func (t Text) More() string { return t.say("Mer", "More") }

func (t Text) RivalsHeading(name string) string {
	return t.say("%s endte foran …", "%s finished ahead of …", name)
}

func (t Text) RankingComesLater() string {
	return t.say("Tabellen kommer når første spill er ferdig.", "The ranking comes when the first game is finished.")
}

func (t Text) FewBidsLast() string {
	return t.say("De med under %d bud står sist, i grått.", "Those with fewer than %d bids come last, in grey.", stats.TellingBids)
}
