package handlers_test

import (
	"net/http"
	"slices"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestARoundOfPointsIsCorrectedOnThePanel(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game).Submit("#round", pointsOfMistypedX).Location()
	row := phone.Open(game+"/rounds/1").Has(1, "main #correct ~ .explanation").Has(0, ".points")
	form := phone.Open(row.Attribute("#correct", "href")).Has(1, ".paper [checked]").Has(1, ".written [name=points-2][value='3']")
	form.Submit("#round", "contract=paper&points-0=9&points-1=9&points-2=2").Want(http.StatusUnprocessableEntity).
		Says(".alert", "Ola").Has(1, ".written [name=points-2][value='2']")
	form.Submit("#round", pointsOfX).Location()
	corrected := form.Submit("#round", pointsOfX).Follow().Shows("9 9 2 1").Has(1, ".mark")
	undone := corrected.Submit("[action$=remove]", "").Follow().Shows("0 0 0 0")
	undone.Submit("[action$=restore]", "").Follow().Shows("9 9 2 1")
}

func TestARoundOfPointsGetsItsBidAfterwards(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game).Submit("#round", pointsOfX).Location()
	row := phone.Open(game+"/rounds/1").Has(2, "#add-bid a").Says("#add-bid", "Anne 9, with Bjørn", "Bjørn 9, with Anne")
	if got, want := row.Checked("#round"), []string{"contract=paper", "tricks-2=2", "tricks-3=1"}; !slices.Equal(got, want) {
		t.Errorf("the points fill in %q, want %q", got, want)
	}
	form := phone.Open(row.Attribute("#add-bid a:last-child", "href"))
	if got, want := form.Checked("#round"), []string{"contract=1:9", "partner=0", "tricks-2=2", "tricks-3=1"}; !slices.Equal(got, want) {
		t.Errorf("the bid fills in %q, want %q", got, want)
	}
	form.Submit("#round", apptest.Round("1:9 0 2=2 3=1")).Follow().Shows("9 9 2 1").Has(0, ".mark")
	phone.Open(game+"/rounds/1").Says(".explanation", "Bjørn bid 9 with Anne").Has(0, "#add-bid")

	phone.Open(game).Submit("#round", "contract=paper&points-0=9&points-1=8&points-2=2&points-3=1").Location()
	phone.Open(game+"/rounds/2").Has(0, "#add-bid")
	phone.Open(game+"/rounds/2/edit?reading=7").Has(1, ".paper [checked]")
}

func TestPointsAreInsertedAndCorrectedWithNoSignalAndSomeoneSittingOut(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four+"&player=Eva&playing=4")
	p.away.Open(p.game).Submit("#round", "contract=paper&points-0=9&points-1=9&points-3=2&points-4=1").Location()
	away := p.TakeAway(p.away)

	// It was Kari who played, and not Eva.
	swapped := away.Open(away.Open(p.game+"/rounds/1/edit").Attribute(".swaps a[data-out='4']", "href"))
	swapped.Has(1, ".written [name=points-2][value='1']").Has(0, "[name=points-4]")
	swapped.Submit("#round", "contract=paper&points-0=9&points-1=9&points-2=1&points-3=2").Follow().Shows("9 9 1 2 0")

	insert := away.Open(swapped.Attribute("a[href*=insert]", "href")).Has(1, ".paper [checked]")
	forgotten := "contract=paper&points-1=-8&points-2=-8&points-3=4&before=" + insert.Attribute("option[selected]", "value")
	insert.Submit("#round", forgotten).Want(http.StatusUnprocessableEntity).Has(1, ".written [value='4']").Has(1, "select")
	insert.Submit("#round", forgotten+"&points-4=2").Location()
	away.Send()
	p.online.Open(p.game).Shows("9 1 -7 6 2").Has(0, "#disputed")
	p.online.Open(p.game+"/rounds/1").Says(".explanation", "Anne sat out").Says("#add-bid", "Kari 8, with Bjørn")
}
