package handlers_test

import (
	"net/http"
	"net/url"
	"path"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// ordinaryGames leaves out the games of the scene's tournament.
const ordinaryGames = "a.game-card:not(:contains(Heat))"

func TestOneDamagedGameIsNamedAndTheRestWork(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string][3]string{
		"a round that is no JSON":           {"r2", `"bid":8`, `"bid"?8`},
		"a bidder with no seat":             {"r2", `"bidder":2`, `"bidder":7`},
		"a round that has been corrected":   {"r1", `"bidder":0`, `"bidder":7`},
		"a setup that is no JSON":           {"game", `"seats":[`, `"seats":(`},
		"a player who is not at that table": {"game", `"seats":[1,`, `"seats":[0,`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			s.app.Damage(s.old, damage[0], damage[1], damage[2])
			s.owner.Open("/history").Has(1, ordinaryGames).Says("#damaged", "One game is damaged", "14 March 2026")
			for _, page := range []string{"/", "/stats"} {
				s.guest.Open(page).Has(1, "#damaged")
			}
			for _, page := range []string{"/export.json", "/export.csv", "/export.xlsx", "/players/1", "/players/1/edit", "/seasons/1"} {
				s.owner.Open(page)
			}
			s.app.TakeAway(s.owner).Open("/history").Has(1, ordinaryGames)
			s.owner.Play(s.tonight, "1:9 2 0=2 3=1")
			s.owner.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
			s.owner.Get(s.old).Want(http.StatusInternalServerError).Says(".alert", "This game is damaged")
			s.app.Seed(1).Open("/").Has(0, "#damaged")

			s.owner.Post("/tables/1/damaged", url.Values{"game": {path.Base(s.tonight)}}).Location()
			s.owner.Open(s.tonight)
			s.owner.Open("/tables/1/damaged").Submit("main form", "").Follow().Has(0, "#damaged")
			s.owner.Get(s.old).Want(http.StatusNotFound)
		})
	}
}

func TestADamagedGameCanBeErasedAndImportedFromAFile(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	file := s.owner.Open(s.old + "/export.json").Body
	s.app.Damage(s.old, "r2", `"bid":8`, `"bid"?8`)
	notice := s.owner.Open("/").Says("#damaged", "Anne, Bjørn, Kari and Olav")
	s.owner.Open(notice.Attribute("#damaged a", "href")).Submit("main form", "").Location()
	s.owner.Upload(file).Submit("#confirm", "").Location()
	s.owner.Open("/history").Has(2, ordinaryGames)
}

func TestTheHistoryGoesOnPastADamagedGame(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Seed(30)
	app.Damage(phone.Open("/history").Attribute(ordinaryGames, "href"), "game", `{`, `?`)
	phone.Open(phone.Open("/history").Has(25, ordinaryGames).Attribute("[rel=next]", "href")).Has(4, ordinaryGames)
}

func TestADamagedReceivedEntryOrBidHoldsUpNoPhonesCopy(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.mergeFields("/games/:id/compare", s.old)
	s.app.Tamper(`UPDATE ledgers SET content = '?' || substr(content, 2)`)
	s.app.Tamper(`UPDATE games SET open_bid = '?'`)
	s.app.TakeAway(s.owner).Open("/history").Has(1, ordinaryGames)
	s.owner.Open("/").Says("#damaged", "One game is damaged")
	s.owner.Play(s.tonight, "1:9 2 0=2 3=1")
}
