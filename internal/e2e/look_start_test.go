package e2e_test

import (
	"fmt"
	"testing"
)

// inView fails the test unless the first match can be seen whole without scrolling, with nothing on top of it.
func (l look) inView(selector string) {
	l.t.Helper()
	l.settle()
	if !eval[bool](l.phone, `(e => {
		const box = e.getBoundingClientRect()
		const shows = y => e.contains(document.elementFromPoint(box.x + box.width / 2, y))
		return scrollY === 0 && shows(box.top + 2) && shows(box.bottom - 2)
	})(document.querySelector(`+quote(selector)+`))`) {
		l.t.Errorf("%s is not in view", selector)
	}
}

func TestLookAtTheWaysToStart(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	const start = "#new-game [type=submit]"
	for _, lang := range []string{"en", "nb"} {
		l.setCookie("lang", lang)
		for _, page := range []string{"/", "/games/new"} {
			l.open(page)
			for _, part := range []string{".name", ".name:nth-of-type(4)", ".deal.n4", ".fold summary", start} {
				l.inView(part)
			}
			l.until(`document.documentElement.style.fontSize = "200%"`)
			l.inView(start)
		}
	}

	l.plain.Play(l.plain.Start(four), wholeGame...)
	l.page("home-again", "/")
	l.inView("#again button")
	l.inTaps(1, func() { l.tap("#again button") })
	l.shows("0 0 0 0")

	l.open("/games/new")
	for seat, name := range []string{"Bestemor Ragnhild", "Ole-Christian", "Åse", "Jo", "Kristoffer"} {
		l.fillIn(fmt.Sprintf("[name=player]:nth-of-type(%d)", seat+1), name)
	}
	l.scrollAndTap(start)
	l.says("h1", "Ny gjeng?")
	l.at("whose-game")
	l.tap("[value=new]")
	l.shows("0 0 0 0 0")
	l.page("move", eval[string](l.phone, "location.pathname")+"/move")
	l.page("history-whose", "/history")
	l.page("standings-whose", "/stats?table=1")
	l.page("player-whose", "/players/1")
}

func TestTheEmptyLowestBidShowsThatOfTheChosenDeal(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.open("/games/new")
	l.has(1, "[name=min_bid][placeholder='7']")
	l.tap("[value='12/4/6']")
	l.has(1, "[name=min_bid][placeholder='6']")
	for seat, name := range []string{"Anne", "Kari", "Ola"} {
		l.fillIn(fmt.Sprintf("[name=player]:nth-of-type(%d)", seat+1), name)
	}
	l.has(1, "[name=min_bid][placeholder='9']")
}
