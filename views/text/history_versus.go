package text

import "amerikaner/scoring/stats"

func (t Text) CompareTwo() string    { return t.say("Sammenlign to spillere", "Compare two players") }
func (t Text) PickAPlayer() string   { return t.say("Velg", "Choose") }
func (t Text) OpponentLabel() string { return t.say("Mot", "Against") }
func (t Text) YearByYear() string    { return t.say("År for år", "Year by year") }
func (t Text) AsPartners() string    { return t.say("Som makkere", "As partners") }
func (t Text) MakeItTogether() string {
	return t.say("Meldinger som holdt", "Bids made")
}
func (t Text) WhoStopsWhom() string { return t.say("Hvem feller hvem?", "Who stops whom?") }

func (t Text) NeverPartners() string {
	return t.say("Ingen runder er ført med dem som makkere.", "No rounds are recorded with them as partners.")
}

// VersusTitle takes the names that are known so far.
func (t Text) VersusTitle(names []string) string {
	if len(names) < 2 {
		return t.say("Hvem er best?", "Who is better?")
	}
	return t.say("%s mot %s", "%s against %s", names[0], names[1])
}

func (t Text) WhoFinishesAhead(d stats.Duels, first, second string) string {
	switch {
	case d.Games == 0:
		return t.say("De har ikke fullført et spill sammen i denne perioden", "They have not finished a game together in this period")
	case d.Ahead == d.Behind:
		return t.say("Det står likt", "They are level")
	case d.Behind > d.Ahead:
		first = second
	}
	return t.say("%s ender oftest foran", "%s finishes ahead more often", first)
}

func (t Text) TimesAhead(times int) string {
	if times == 1 {
		return t.say("gang foran", "time ahead")
	}
	return t.say("ganger foran", "times ahead")
}

func (t Text) GamesTogether(d stats.Duels) string {
	together := t.say("%s sammen", "%s together", t.Games(d.Games))
	if level := d.Games - d.Ahead - d.Behind; level > 0 {
		return together + t.say(", %d endte likt", ", %d ended level", level)
	}
	return together
}

func (t Text) WhenBids(name string) string { return t.say("Når %s melder", "When %s bids", name) }

func (t Text) Stops(defender, bidder string) string {
	return t.say("%s feller %s", "%s stops %s", defender, bidder)
}

func (t Text) StopsKey() string {
	return t.say("Så ofte røk meldingen når den andre var motspiller.", "How often the bid failed when the other was a defender.")
}
