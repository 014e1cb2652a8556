package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestRefusedRoundsKeepTheInputAndStoreNothing(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "amerikaner=0")
	for _, tc := range []struct{ round, cause, kept string }{
		{"0:6 1 2=2 3=1", "A bid of 6 is too low: the lowest bid is 7", "partner=1 tricks-2=2 tricks-3=1"},
		{"0:14 1 2=0 3=0", "A bid of 14 is too high: the deal has only 13 tricks", "partner=1 tricks-2=0 tricks-3=0"},
		{"0:9 0 2=2 3=1", "Anne won the bid and cannot be their own partner", "contract=0:9 partner=0 tricks-2=2 tricks-3=1"},
		{"0:9 2=2 3=1", "The partner is missing", "contract=0:9 tricks-2=2 tricks-3=1"},
		{"0:9 none 1=0 2=2 3=1", "The partner is missing", "contract=0:9 tricks-1=0 tricks-2=2 tricks-3=1"},
		{"0:9 1 2=2", "The tricks for Ola are missing", "contract=0:9 partner=1 tricks-2=2"},
		{"0:9 1 2=-1 3=1", "Kari cannot have taken −1 trick", "contract=0:9 partner=1 tricks-3=1"},
		{"0:9 1 2=x 3=1", "“x” is not a whole number", "contract=0:9 partner=1 tricks-3=1"},
		{"0:9 1 2=8 3=6", "That makes 14 tricks, but the deal has only 13", "contract=0:9 partner=1 tricks-2=8 tricks-3=6"},
		{"0:amerikaner 1=0 2=0 3=0", "An Amerikaner is not allowed", "tricks-1=0 tricks-2=0 tricks-3=0"},
		{"0:pair_amerikaner 1 2=0 3=0", "with a partner is not allowed", "partner=1 tricks-2=0 tricks-3=0"},
		{"all_pass 0=4 1=3 2=3 3=3", "round is not allowed", "tricks-0=4 tricks-1=3 tricks-2=3 tricks-3=3"},
		{"9:9 1 2=2 3=1", "no such seat", "partner=1 tricks-2=2 tricks-3=1"},
	} {
		page := phone.Open(game).Submit("#round", apptest.Round(tc.round)).Want(http.StatusUnprocessableEntity).Says("#round .alert", tc.cause)
		if kept := strings.Join(page.Checked("#round"), " "); kept != tc.kept {
			t.Errorf("%s: kept %q, want %q", tc.round, kept, tc.kept)
		}
	}
	phone.Open(game).Submit("#round", "").Want(http.StatusUnprocessableEntity).Says(".alert", "The bid is missing")
	phone.Open(game).Has(0, "#sheet tbody tr").Has(0, "#round [checked]")
}

func TestANextRoundInAFinishedGameIsRefusedButKept(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	stale := phone.Open(game)
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:amerikaner 1=0 2=0 3=0")).Follow().Says("#winner", "Anne")

	refused := stale.Submit("#round", apptest.Round("1:8 2 0=1 3=1")).Want(http.StatusUnprocessableEntity).Says(".alert", "The game is over")
	if kept := refused.Checked("#round"); !slices.Contains(kept, "contract=1:8") {
		t.Errorf("kept %v", kept)
	}
	phone.Open(game).Shows("52 0 0 0")
	before := "&before=" + refused.Attribute("option[selected]", "value")
	refused.Submit("#round", apptest.Round("1:8 2 0=1 3=1")+before).Follow().Shows("53 8 8 1")
}

func TestADoubleTapMakesOneRow(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=9&tie=shared")
	form := phone.Open(game)
	for range 2 { // the second comes when the game is over
		form.Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Follow().Has(1, "#sheet tbody tr").Says("#winner", "Anne and Bjørn shared the win")
	}
}

func TestChoicesLeftFromAnotherContractAreIgnored(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 0=5 1=5 2=2 3=1", "1:amerikaner 2 0=1 1=3 2=0 3=0", "redeal 1 0=1")
	phone.Open(game).Shows("10 -43 2 1").Says("h1", "Round 3")
}

func TestTheOpenBidLastsUntilItsRoundIsSaved(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	_, bid := phone.Open(game).Form("#round", "contract=2:8&suit=hearts&called=A")
	page := phone.Post(game+"/bid", bid).Follow().Says("#stakes", "Kari bids 8 ♥").Has(0, "#sheet tbody tr")
	if got := strings.Join(page.Checked("#round"), " "); got != "called=A contract=2:8 suit=hearts" {
		t.Errorf("the panel has %q", got)
	}
	page.Submit("#round", apptest.Round("2:8 0 1=1 3=1")+"&suit=hearts&called=A").Follow().Has(0, "#round [checked]")
	phone.Post(game+"/bid", bid).Follow().Has(0, "#round [checked]")
	phone.Open(game+"/rounds/1").Says(".explanation", "Trump: hearts. Called card: ace.")
}

func TestUndoCanBeUndone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	end := phone.Open(game)
	end.Submit("[action$=remove]", "").Location()
	undone := end.Submit("[action$=remove]", "").Follow().Shows("45 24 23 13").Has(0, "#winner").Says(".notice", "Round 6 was removed")
	undone.Submit("[action$=restore]", "").Follow().Shows("54 26 24 22").Has(1, "#winner").Has(0, ".mark")
	end.Submit("[action$=remove]", "").Want(http.StatusConflict)
}

func TestACorrectionCanEndAGameEarlyAndReopenIt(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=1 1=1", "1:8 2 0=3 3=0")
	next := phone.Open(game)
	row := phone.Open(game + "/rounds/2")
	row.Submit("#round", apptest.Round("1:amerikaner 0=0 2=0 3=0")).Follow().
		Shows("9 61 2 1").Says("#winner", "Bjørn").Has(1, ".mark").Says(".uncounted", "Not counted")
	row.Submit("#round", apptest.Round("2:8 3 0=0 1=0")).Want(http.StatusConflict)
	phone.Open(game+"/rounds/2").Submit("#round", apptest.Round("2:8 3 0=5 1=1")).Follow().Shows("17 18 2 -7").Has(0, "#winner")
	// Correcting row 2 never blocks row 4.
	next.Submit("#round", apptest.Round("0:7 1 2=0 3=0")).Follow().Shows("24 25 2 -7")
	phone.Get(game + "/rounds/5").Want(http.StatusNotFound)
}

func TestRemovingAndInserting(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=1 1=1", "1:8 2 0=3 3=0")
	phone.Open(game+"/rounds/1").Submit("[action$=remove]", "").Follow().Shows("4 9 16 8").Says(".deals bdi", "Kari")
	insert := phone.Open(phone.Open(game+"/rounds/2").Attribute("a[href*=insert]", "href"))
	fields := apptest.Round("3:7 0 1=0 2=0") + "&before=" + insert.Attribute("option[selected]", "value")
	insert.Submit("#round", fields).Location()
	insert.Submit("#round", fields).Follow().Shows("11 9 16 15").Has(3, "#sheet tbody tr")
	phone.Open(game+"/rounds/2").Says(".explanation", "Ola bid 7")
}

func TestAnAdjustmentInAFinishedGameCanReopenIt(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	form := phone.Open(game + "/adjust")
	form.Submit("#round", "points-0=-5").Want(http.StatusUnprocessableEntity).Says(".alert", "Give a reason").Has(1, `[name=points-0][value="-5"]`)
	form.Submit("#round", "points-0=−5&note=Peeked").Follow().Shows("49 26 24 22").Has(0, "#winner").Says("#sheet tbody tr:nth-child(7)", "Peeked")
	phone.Open(game+"/rounds/7").Submit("#round", "points-0=-1&note=Peeked").Follow().Shows("53 26 24 22").Has(1, "#winner")
}

func TestAFailedSaveOffersTheSameInputAgain(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	form := phone.Open(game)
	apptest.Must(t, app.Store.Close())
	failed := form.Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Want(http.StatusInternalServerError).Says(".alert", "nothing was saved")

	phone.Base = apptest.NewIn(t, app.Dir).URL // the cookie also has to survive this restart
	failed.Submit("main form", "").Follow().Shows("9 9 2 1")
}

func TestSeveralUndosComeBackOneByOne(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "2:8 3 0=1 1=1")
	phone.Open(game).Submit("[action$=remove]", "").Follow().Submit("[action$=remove]", "").Follow().Shows("0 0 0 0").
		Submit("[action$=restore]", "").Follow().Shows("9 9 2 1").
		Submit("[action$=restore]", "").Follow().Shows("10 10 10 9").Has(0, "[action$=restore]")
}

func TestAnUndoDoesNotMoveTheOpenBidToAnotherRound(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	_, bid := phone.Open(game).Form("#round", "contract=2:10")
	phone.Post(game+"/bid", bid).Location()
	penalised := phone.Open(game+"/adjust").Submit("#round", "points-0=-1&note=Peeked").Follow().Says("#stakes", "Kari bids 10")
	penalised.Submit("[action$=remove]", "").Follow().Submit("[action$=remove]", "").Follow().Says("h1", "Round 1 · 13 tricks").
		Submit("[action$=restore]", "").Follow().Says("#stakes", "Kari bids 10")
}

func TestOptionalCardsCauseNoConflictWhoeverSavesFirst(t *testing.T) {
	t.Parallel()
	for _, cards := range [][2]string{{"", "&suit=hearts"}, {"&suit=hearts", ""}} {
		phone, game := newGame(t, "")
		form := phone.Open(game)
		for _, extra := range cards {
			form.Submit("#round", apptest.Round("0:9 1 2=2 3=1")+extra).Follow().Shows("9 9 2 1")
		}
	}
}

func TestASecondAdjustmentFromOneFormLeavesTheNextRoundAlone(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	next, form := phone.Open(game), phone.Open(game+"/adjust")
	form.Submit("#round", "points-0=-1&note=Peeked").Location()
	form.Submit("#round", "points-1=-2&note=Too").Want(http.StatusConflict).Submit("#add-as-next", "").Location()
	next.Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Follow().Shows("8 7 2 1")
}
