package text

import "amerikaner/scoring/stats"

func (t Text) NewRecord() string { return t.say("Ny rekord!", "New record!") }

func (t Text) AmerikanersMade() string { return t.say("Har klart amerikaner", "Amerikaners made") }

func (t Text) NoAmerikaners() string {
	return t.say("Ingen er ført ennå.", "None has been recorded yet.")
}

func (t Text) SeeAll(count int) string { return t.say("Se alle %d", "See all %d", count) }

func (t Text) RecordName(kind stats.RecordKind) string {
	switch kind {
	case stats.Comeback:
		return t.say("Største opphenting", "Biggest comeback")
	case stats.LowestTotal:
		return t.say("Laveste sluttsum", "Lowest final total")
	case stats.QuickestWin:
		return t.say("Raskeste seier", "Quickest win")
	case stats.WinningRun:
		return t.say("Flest seire på rad", "Most wins in a row")
	}
	return ""
}

func (t Text) Record(r stats.Record, name string) string {
	switch r.Kind {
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
