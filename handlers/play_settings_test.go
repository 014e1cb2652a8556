package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestChangingTheDealScoresEveryRowAgain(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "redeal", "0:9 1 2=2 3=2")
	form := phone.Open(game + "/house-rules")
	form.Submit("#house-rules", "min_bid=10").Want(http.StatusUnprocessableEntity).
		Says(".alert", "Round 1 is impossible", "lowest bid is 10").Has(1, `[name=min_bid][value="10"]`)
	form.Submit("#house-rules", "deal-4=12/4/6").Follow().Shows("-9 -9 2 2")
	stale := form.Submit("#house-rules", "target=100").Want(http.StatusConflict).Has(1, `[name=target][value="100"]`)
	stale.Submit("#house-rules", "target=100").Follow().Shows("9 9 2 2").Says(".totals", "91 to go")
}

func TestNamesAndSeatsChangeNoScore(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	other := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1")
	names := func(typed ...string) string { return "&name=" + strings.Join(typed, "&name=") }

	form := phone.Open(game + "/seats")
	form.Submit("#seats", "change=rename"+names("Anna", "kari", "Kari", "Ola")).Want(http.StatusUnprocessableEntity).
		Says(".alert", "already called “Kari”").Has(1, "[name=name][value=Anna]").Has(1, "[name=name][value=kari]")
	form.Submit("#seats", "change=replace"+names("Anne", "kari", "Kari", "Ola")).Want(http.StatusUnprocessableEntity).Says(".alert", "is there twice")
	// A form may also hold a single seat, and not say what it showed.
	phone.Post(game+"/seats", url.Values{"seat": {"1"}, "player": {"2"}, "change": {"rename"}, "name": {"Bjørnar"}}).Location()
	phone.Post(game+"/seats", url.Values{"seat": {"3"}, "revision": {"2"}, "change": {"replace"}, "name": {"Per"}}).Follow().
		Shows("9 9 2 1").Says(".totals bdi", "Anne Bjørnar Kari Per")
	phone.Open(other).Says(".totals bdi", "Anne Bjørnar Kari Ola")
}

func TestDealerDateAndNote(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	form := phone.Open(game + "/details")
	dealer := "first_dealer=3" // no page has this field, but released scripts may send it
	form.Submit("#details", dealer+"&date=2025-02-30&note=Hytta").Want(http.StatusUnprocessableEntity).Says(".alert", "not a date").Has(1, "[value=Hytta]")
	form.Submit("#details", dealer+"&date=2025-02-28&note=Hytta").Follow().Says(".deals bdi", "Anne")
	phone.Open(game+"/menu").Says("main", "28 February 2025", "Hytta")
}

func TestStoppingAndResuming(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "0:7 2 1=0 3=0")
	for stop, result := range map[string]string{"finished": "Anne won with 16 points", "abandoned": "Abandoned with no winner"} {
		menu := phone.Open(game + "/menu")
		stopped := menu.Submit("form:has([value="+stop+"])", "").Follow().Says("#winner", result).Has(0, "#round")
		stopped.Submit("[action$=stop]", "").Follow().Has(0, "#winner").Has(1, "#round")
		menu.Submit("form:has([value="+stop+"])", "").Want(http.StatusConflict)
	}
}
