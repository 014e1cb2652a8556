package handlers_test

import (
	"net/http"
	"net/url"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const paperTotals = "total-Anne=31&total-Bjørn=-4&total-Kari=12&total-Ola=0"

// totalsFor fills in the form for final totals with a number for each seat.
func totalsFor(names []string, totals ...string) string {
	fields := url.Values{}
	for seat, name := range names {
		fields.Set("total-"+name, totals[seat])
	}
	return fields.Encode()
}

func TestOnePhoneRunsAHeatFromPaperTotals(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 9, "")
	games := organiser.HeatsGames(cup)
	guest := organiser.Guest(games[0])
	away := app.TakeAway(organiser)
	for i, phone := range []*apptest.Phone{guest, away.Phone} {
		form := phone.Open(phone.Open(cup).Attribute(`.enter-totals[href^="`+games[i]+`"]`, "href"))
		totals := totalsFor(organiser.Seated(games[i]), "−3", "20", "7", "0", "5")
		for range 2 {
			if to := form.Submit("#final-totals", totals).Location(); to != cup {
				t.Fatalf("the form leads to %s", to)
			}
		}
	}
	away.ComeHome()
	organiser.Open(cup).Has(0, ".enter-totals")
	for _, game := range games {
		winner := organiser.Seated(game)[1]
		organiser.Open(game).Says("#winner", winner, "20")
		organiser.Open(cup).Says(`[data-player="`+winner+`"] .figure`, "3")
	}
	organiser.Open(cup).Submit("#draw", "").Follow().Has(2, ".enter-totals")
}

func TestPaperTotalsAreFinalWhateverTheSheetHadAndCanBeCorrected(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, handX, handY)
	phone.Open(game+"/totals").Submit("#final-totals", paperTotals).Follow().Says("#winner", "Anne", "31")
	names := phone.Seated(game)
	form := phone.Open(phone.Open(game).Attribute("#correct-totals", "href"))
	form.Has(1, `[name=total-Anne][value="31"]`).Submit("#final-totals", totalsFor(names, "31", "-4", "62", "0")).Follow().Says("#winner", "Kari", "62")
	phone.Open(game+"/totals").Submit("#final-totals", totalsFor(names, "31", "-4", "26", "0")).Follow().Says(".podium", "Anne 31", "Kari 26")
	phone.Get(game + "/rounds/4").Want(http.StatusNotFound)
}

func TestPaperTotalsAskOnlyForThoseSeated(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, handX)
	phone.Open(game+"/lineup").Submit("#lineup", livJoins).Location()
	form := phone.Open(game+"/totals").Has(5, "input[type=number]")
	form.Submit("#final-totals", paperTotals).Want(http.StatusUnprocessableEntity).Says(".alert", "total for Liv").Has(1, `[value="-4"]`)
	form.Submit("#final-totals", paperTotals+"&total-Liv=40").Follow().Says("#winner", "Liv", "40")
}

func TestPaperTotalsThatCannotBeRightAreRefused(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	form := phone.Open(game + "/totals")
	names := phone.Seated(game)
	for cause, totals := range map[string][]string{
		"total for Bjørn":  {"3", " ", "1", "2"},
		"total for Kari":   {"3", "2", "1,5", "2"},
		"Every total is 0": {"0", "0", "0", "0"},
		"Ola":              {"1", "2", "3", "9223372036854775807"},
	} {
		form.Submit("#final-totals", totalsFor(names, totals...)).Want(http.StatusUnprocessableEntity).Says(".alert", cause)
	}
	phone.Open(game).Has(0, "#winner")
}

func TestPaperTotalsFromAStalePageAreAskedAbout(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	other := phone.Member(game)
	stale := phone.Open(game + "/totals")
	other.Open(game+"/totals").Submit("#final-totals", paperTotals).Location()
	stale.Submit("#final-totals", paperTotals).Location()
	others := totalsFor(phone.Seated(game), "13", "-4", "12", "0")
	refused := stale.Submit("#final-totals", others).Want(http.StatusConflict)
	refused.Says(".notice", "Anne 31").Has(1, `[value="13"]`).Submit("#final-totals", others).Follow().Says("#winner", "Anne", "13")
}

// Totals are stored as a difference, so they must not be added to rows that their phone had not seen.
func TestPaperTotalsWithNoSignalAreNeverAddedToAnotherPhonesScore(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		meanwhile func(*apptest.Phone, string)
		disputes  int
	}{
		"rounds": {func(p *apptest.Phone, game string) { p.Play(game, handX, handY) }, 1},
		"the same totals": {func(p *apptest.Phone, game string) {
			p.Open(game+"/totals").Submit("#final-totals", paperTotals).Location()
		}, 0},
		"other totals": {func(p *apptest.Phone, game string) {
			p.Open(game+"/totals").Submit("#final-totals", "total-Anne=30&total-Bjørn=1&total-Kari=2&total-Ola=3").Location()
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			app := apptest.New(t)
			phone := app.Phone()
			game := phone.Start(four)
			away := app.TakeAway(phone.Member(game))
			away.Open(game+"/totals").Submit("#final-totals", paperTotals).Location()
			tc.meanwhile(phone, game)
			before := phone.Open(game + "/totals").Words(".notice")
			away.ComeHome()
			phone.Open(game+"/totals").Says(".notice", before)
			phone.Open(game).Has(tc.disputes, "#disputed")
		})
	}
}
