package handlers_test

import (
	"net/http"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestAPhoneFindsItsTableAgainWhenALostDatabaseIsRestored(t *testing.T) {
	t.Parallel()
	original, blank := apptest.New(t), apptest.New(t)
	phone := original.Phone()
	game := phone.Start(four)

	phone.Base = blank.URL // cookies go by host, and not by port
	phone.Get(game).Want(http.StatusNotFound)
	meanwhile := phone.Start(four)
	phone.Open("/")
	phone.Open(meanwhile)

	phone.Base = original.URL
	phone.Open(game)
}

func TestAFormThatWasFetchedWithoutTheCookieGoesToThePhonesTable(t *testing.T) {
	t.Parallel()
	friend, game := newGame(t, "")
	phone := friend.Member(game)
	action, fields := apptest.NewPhone(t, phone.Base).Open("/games/new").Form("#new-game", four)
	friend.Open(phone.Post(action, fields).Location())
}
