package e2e_test

import "testing"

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
