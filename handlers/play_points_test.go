package handlers_test

import (
	"net/http"
	"slices"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestPointsAreSavedAsWrittenAndOnce(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	form := phone.Open(game).Has(1, "#write-points").Has(4, "#round .written input")
	for range 2 {
		form.Submit("#round", apptest.Round("paper 9 9 2 1")).Follow().Shows("9 9 2 1").Says("h1", "Round 2")
	}
	phone.Play(game, "paper −8 -8 3 4", "paper 20 0 0 0", "paper 0 0 0 0")
	phone.Open(game).Shows("21 1 5 5").Says("h1", "Round 5")
	phone.Open(game).Submit("#round", "points-0=1&points-1=2&points-2=7&points-3=7").Follow().Shows("22 3 12 12")
}

func TestRefusedPointsKeepTheInput(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	for _, tc := range []struct{ last, cause string }{
		{"", "The points for Ola are missing"},
		{"en", "“en” is not a whole number"},
		{"1.5", "“1.5” is not a whole number"},
	} {
		page := phone.Open(game).Submit("#round", apptest.Round("paper 9 9 2 "+tc.last))
		page.Want(http.StatusUnprocessableEntity).Says("#round .alert", tc.cause)
		page.Has(1, "#write-points [checked]").Has(1, "[name=points-2][value='2']").Has(1, "[name=points-3][value='"+tc.last+"']")
	}
	phone.Open(game).Has(0, "#sheet tbody tr")
}

func TestPointsThatNoRoundGivesGetOneSentenceBeforeSave(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	for _, fits := range []string{"paper 9 9 2 1", "paper 3 -9 -9 2", "paper 9 9 2"} {
		if said := phone.Open(game + "/check?" + apptest.Round(fits)).Body; said != "" {
			t.Errorf("%s: %s", fits, said)
		}
	}
	// Nine tricks leave four for the others.
	misfit := apptest.Round("paper 9 9 4 1")
	phone.Open(game+"/check?"+misfit).Says("body", "too many tricks", "9, 9, 3, 1 would fit")
	phone.Open(game+"?"+misfit).Says("#round .misfit", "9, 9, 3, 1 would fit").Has(1, "[name=points-2][value='4']").Has(0, "#sheet tbody tr")
}

func TestWithNoScriptAPhoneThatWrotePointsIsOfferedPointsAgain(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	other := phone.Member(game)
	phone.Play(game, "paper 9 9 2 1")
	if checked := phone.Open(game).Checked("#round"); !slices.Equal(checked, []string{"contract=paper"}) {
		t.Errorf("the writer has %v", checked)
	}
	other.Open(game).Has(0, "#round [checked]")
}

func TestPointsAreWrittenForThoseWhoPlay(t *testing.T) {
	t.Parallel()
	phone, _ := newGame(t, "")
	game := phone.Start(apptest.Four + "&player=Per&playing=4&dealer=0")
	page := phone.Open(game).Has(4, "#round .written input").Has(0, "[name=points-0]")
	page.Submit("#round", "contract=paper&points-1=9&points-2=9&points-3=2").Says(".alert", "The points for Per are missing")
	page.Submit("#round", "contract=paper&points-1=9&points-2=9&points-3=2&points-4=1").Follow().Shows("0 9 9 2 1")
	phone.Open(game).Has(0, "[name=points-1]").Has(1, "[name=points-0]")
}
