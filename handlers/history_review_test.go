package handlers_test

import (
	"net/http"
	"testing"
	"time"
)

func TestAYearInReview(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	first := c.Start("player=Eva&player=Per&player=Liv&player=Tor&target=20")
	c.Play(first, "0:11 1 2=1 3=0", "2:12 3 0=2 1=1", "0:9 2 1=1 3=1") // 22 13 −2 −11
	c.waitUntil("2026-11-01 18:00")
	second := c.Start("player=Eva&player=Per&player=Liv&player=Tor&target=20")
	c.Play(second, "0:10 1 2=1 3=1", "1:9 0 2=1 3=1", "2:7 3 0=2 1=1") // 21 20 9 9
	c.waitUntil("2027-01-02 18:00")
	playToTheEnd(c.Phone, c.Start(four))

	review := c.Open("/stats/review").Says("h1", "2026 in review").Says("#review", "Games 2", "Evenings 2")
	review.Says(".record", "Best round Eva bid 11 with Per", "Worst fall Liv bid 12 with Tor. Failed with 10 tricks.", "Eva beat Per by 21 to 20.")
	review.Says("#no-champion", "Too early", "It takes 3 games").Has(1, "#share-picture")
	review.Has(4, "#regulars a").Says("#regulars", "Eva Won the most games: 2 of 2")
	review.Has(1, "a[href='"+first+"/rounds/2']").Has(1, "#closest[href='"+second+"']")
	c.Open("/stats/review.png?period=2026").Want(http.StatusOK)
	c.Open("/stats/review?period=2025").Says("main", "No games in this period").Has(0, "#review")
	c.Open(c.Open("/stats").Attribute("#to-review a", "href")).Says("h1", "2026 in review")
}

func TestHomeRecallsThisDayInAnEarlierYearWhileNothingIsPlayed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	old := c.Start(four)
	playToTheEnd(c.Phone, old)
	c.Open("/").Has(0, "#on-this-day")
	day := c.app.Now()
	c.waitUntil(day.AddDate(2, 0, -1).Format(time.DateOnly) + " 18:00")
	c.Open("/").Has(0, "#on-this-day")
	c.waitUntil(day.AddDate(2, 0, 0).Format(time.DateOnly) + " 18:00")
	c.Open("/").Says("#on-this-day", "On this day 2 years ago", "Anne won").Has(1, "#on-this-day [href='"+old+"']")
	c.Start(four)
	c.Open("/").Has(0, "#on-this-day")
}

func TestASeasonByAverageGivesNoPlaceForOneLuckyGame(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for _, players := range []string{"player=Eva&player=Per", "player=Per&player=Eva", "player=Eva&player=Per", "player=Liv&player=Per"} {
		c.Play(c.Start(players+"&target=5"), "0:9 1=1") // 9 and 1
	}
	// Eva has 19 in 3 games, and Per 12 in 4. Liv has 9 in one, and a place takes two.
	page := c.Open(c.season("name=Cup&from=2026-01-01&ranking=average"))
	page.Says("#leaderboard", "1Eva 3 games 6.3 a game", "2Per 4 games 3.0 a game").Says("#leaderboard .unranked", "Liv")
	page.Says("main", "That now takes 2 games")
	c.Open(page.Attribute(".unranked a", "href")).Says("#sum", "It takes 2 games to get a place")

	elsewhere := newClub(t)
	elsewhere.Upload(c.Open("/export.json").Body).Submit("#confirm", "").Location()
	elsewhere.Open("/seasons/1").Says("#leaderboard", "6.3 a game")
}
