package e2e_test

import (
	"testing"

	"amerikaner/internal/health"
)

func TestLookAtDamageAndARestore(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	damaged := l.plain.Start(four)
	l.plain.Play(damaged, "0:9 1 2=2 3=1")
	game := l.plain.Start(four)
	l.plain.Member(game)
	l.plain.Guest(game)
	l.app.Damage(damaged, "r1", `"bid":9`, `"bid"?9`)
	l.app.Tamper(`UPDATE phones SET asked_to_review = 1`)
	l.page("home-after-restore", "/")
	l.page("review-phones", "/tables/1/phones")
	l.page("damaged", "/tables/1/damaged")
}

func TestLookAtTheWaysInToAClosedServer(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.app.Handler.Options.Closed = true
	l.app.Handler.Options.Health = func() health.Report {
		return health.Report{Version: "v1.2.0", FreeDisk: 21_400_000_000, Backups: []health.Backup{
			{Folder: "/var/lib/amerikaner/backups", LastGood: l.app.Now()},
			{Folder: "/media/stick", Problem: "/media/stick is missing; is it plugged in and mounted?"},
		}}
	}
	links := l.app.Store.ServerLinks()
	l.page("welcome-closed", "/")
	l.page("played-before", "/recover")
	l.page("start-link", "/start/"+links.Start)
	l.plain.Open("/start/"+links.Start).Submit("#join", "table=Hyttegjengen").Location()
	l.plain.Play(l.plain.Start(four), wholeGame...)
	l.page("home-key-offer", "/")
	l.page("recovery", "/tables/1/recovery")
	l.tap("#recovery button")
	l.has(1, "#key-card")
	l.wholePage("recovery-card")
	l.open("/host/" + links.Host)
	l.scrollAndTap(".hosted summary")
	l.wholePage("host")
}
