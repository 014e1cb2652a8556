package handlers_test

import (
	"net/http"
	"testing"
)

func TestNewRulesShowTheTotalsBeforeAndAfter(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, handX)
	preview := phone.Open(game+"/house-rules").Has(1, "button[name=preview]").Submit("#house-rules", "shares=double_bidder&preview=true")
	preview.Want(http.StatusOK).Says("#before-and-after tbody tr:first-child b:first-child", "9", "18").Has(0, "#result, #paper")
	phone.Open(game).Shows("9 9 2 1")
	preview.Submit("#confirm", "step="+preview.Attribute("[name=step]", "value")).Want(http.StatusOK).
		Has(1, "[value=double_bidder][checked], [value=double_bidder][selected]")

	phone.Open(game).Submit("#round", "contract=paper&points-0=1&points-1=2&points-2=9&points-3=9").Location()
	again := preview.Submit("#confirm", "").Want(http.StatusConflict).Has(1, "#paper").Says("#before-and-after", "19")
	again.Submit("#confirm", "").Location()
	again.Submit("#confirm", "").Follow().Shows("19 11 11 10")
}

func TestNewRulesAreSavedAtOnceIfThereIsNothingToShow(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, handX)
	phone.Open(game+"/house-rules").Submit("#house-rules", "target=60&preview=true").Location()
	phone.Open(game+"/house-rules").Submit("#house-rules", "min_bid=10&preview=true").Want(http.StatusUnprocessableEntity)
	phone.Open(game+"/house-rules").Submit("#house-rules", "rounds=1&tie=bidding_side&preview=true").Want(http.StatusOK).Says("#result", "Undecided")
	phone.Open(game+"/house-rules").Submit("#house-rules", "shares=double_bidder").Follow().Shows("18 9 2 1")
}
