package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"amerikaner/internal/testkit/apptest"
)

// pointsKeys lists the keys that write "9 9 2 -1".
func pointsKeys(points string) []string {
	var keys []string
	for number := range strings.FieldsSeq(points) {
		number, isNegative := strings.CutPrefix(number, "-")
		if isNegative {
			keys = append(keys, ".keypad [data-key=minus]")
		}
		keys = append(keys, `.keypad [data-key=number][value="`+number+`"]`)
	}
	return keys
}

func (p *phone) writePoints(points string) {
	p.t.Helper()
	for _, key := range pointsKeys(points) {
		p.tap(key)
	}
}

func (p *phone) hasWritten(points string) {
	p.t.Helper()
	script := `[...document.querySelectorAll("#round .written input")].map(field => field.value || "_").join(" ").replaceAll("−", "-")`
	await(p, "the points "+points, script, func(got string) bool { return got == points })
}

func TestPointsAreWrittenOnThePanelsOwnKeys(t *testing.T) {
	t.Parallel()
	p := newTable(t, apptest.New(t).URL, four)
	p.inTaps(6, func() {
		p.tap("#write-points")
		p.writePoints("9 9 2 1")
		p.tap("#save")
	})
	p.settled(1, "9 9 2 1")

	p.open(p.game)
	p.inTaps(7, func() {
		p.writePoints("3 3 -8 -8")
		p.tap("#save")
	})
	p.settled(2, "12 12 -6 -7")
	p.has(4, ".written [inputmode=none]")

	p.writePoints("9 9 4 1")
	p.says(".misfit", "9, 9, 3, 1 would fit")
	p.writePoints("-3")
	p.hasWritten("9 9 4 -3")
	p.writePoints("2")
	p.hasWritten("9 9 4 2")
	p.tap("#step-back")
	p.hasWritten("9 9 4 _")
	p.tap(".keypad [data-key=other]")
	p.tap(".keypad [value='2']")
	p.tap(".keypad [value='5']")
	p.open(p.game)
	p.hasWritten("9 9 4 25")
	p.tap("#save")
	p.settled(3, "21 21 -2 18")

	p.signal.set(cut)
	p.writePoints("1 2 10 10")
	p.tap("#save")
	p.has(1, ".unsent")
	p.shows("22 23 8 28")
	p.reconnect()
	p.settled(4, "22 23 8 28")

	p.tap(".change-bid")
	p.inTaps(5, func() { p.play(wholeGame[0]) })
	p.settled(5, "31 32 10 29")
}

func TestPointsAreWrittenWithNoScript(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.openGame(four)
	p.tap("#write-points")
	for seat, points := range map[string]string{"0": "-9", "1": "-9", "2": "1", "3": "1"} {
		p.fillIn("[name=points-"+seat+"]", points)
	}
	p.scrollAndTap(".check")
	p.says(".misfit", "-9, -9, 1, 1")
	p.tap("#save")
	p.shows("-9 -9 1 1")
	p.spot("[name=points-0]")
}

func TestUndoStepsBackOneTapAtATime(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[0])
	p.pick("0:9 1 3=1 2=2")
	for _, left := range []string{"contract=0:9&partner=1&tricks-3=1", "contract=0:9&partner=1", "contract=0:9", ""} {
		p.tap("#step-back")
		p.checked(left)
	}
	p.has(0, "#stakes")
	p.spot("#undo button")
	p.shows("9 9 2 1")
}

func TestOneTapFoldsThePanelAwayAndShowsTheWholeSheet(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[:7]...)
	p.tap("#fold")
	p.spot("a[href$='/rounds/1']")
	p.spot("a[href$='/rounds/7']")
	p.tap("#fold")
	p.play(wholeGame[7])
}

func TestSaveIsOnTheScreenWithLargeText(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	for _, players := range []string{four, four + "&player=Per", six} {
		p.openGame(players)
		p.use(setting{"200", 390, 664, 200})
		p.spot("#save")
		p.tap("#write-points")
		p.spot("#save")
		p.tap(".change-bid")
	}
}
