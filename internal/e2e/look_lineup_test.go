package e2e_test

import "testing"

const (
	five  = four + "&player=Eva&playing=4"
	seven = four + "&player=Eva&player=Jon&player=Liv"
	eight = six + "&player=Ingebjørg&player=Ingeborg"
)

func TestLookAtPeopleComingAndGoing(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.plain.Start("player=Per&player=Mormor&player=Åsmund")
	game := l.openGame(five, "1:9 2 3=2 4=1", "0:10 3 2=2 4=1", "1:8 0 3=2 4=1", "2:9 4 0=3 1=2")
	l.at("five")
	l.tap(".sitters summary")
	l.at("five-swap")
	l.inTheDark("five-swap")
	l.tap(".swaps [data-out='0']")
	l.pick("1:9 2")
	l.at("five-tricks")
	l.tap(".change-bid")
	l.dialog("lineup", "#who-plays")
	l.tap("#seated .s2 summary")
	l.at("lineup-person")
	l.tap("[value='ask:2']")
	l.has(1, "#substitute")
	l.at("lineup-substitute")
	l.tap("#substitute [value$=Per]")
	l.says("#pending", "Per tar over for Kari")
	l.tap("#join summary")
	l.at("lineup-join")
	l.scrollAndTap("#join [value$=Mormor]")
	l.says("#pending", "Mormor blir med")
	l.at("lineup-joining")
	l.tap("#save-lineup")
	l.has(1, "#gone")
	l.at("taken-over")
	l.plain.Play(game, "5:9 0 1=2 3=1")
	l.page("lineup-page", game+"/lineup")
	for name, path := range map[string]string{"row": "/rounds/5", "edit": "/rounds/5/edit", "changes": "/changes", "print": "/print", "insert": "/insert", "account": "/players/5"} {
		l.page("lineup-"+name, game+path)
	}
	l.page("lineup-spelling", game+"/seats?change=rename")
	l.inTheDark("lineup-spelling")
	l.plain.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
	l.page("lineup-end", game)
	l.open(l.plain.Open(game+"/share").Attribute("#watch", "href")[len(l.app.URL):])
	l.sized("lineup-board", 1280, 720)
}

func TestLookAtEight(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.open("/games/new")
	l.typeNames("Anne Bjørn Kari Ola Eva")
	l.scrollAndTap(".playing-0")
	l.at("new-game-five")
	l.openGame(eight+"&all_pass=dealer_bids", "1:amerikaner 3=1 5=0 7=0", "0:10 2 4=2 6=1", "1:amerikaner 3=1 5=0 7=0")
	l.at("eight")
	l.tap(".sitters summary")
	l.at("eight-swap")
	l.inTheDark("eight-swap")
	game := l.openGame(seven+"&player=Siv", "1:9 3 5=2 7=1", "0:10 2 4=2 6=3", "1:8 5 3=2 7=1", "0:10 2 4=2 6=3")
	l.at("eight-short")
	l.dialog("eight-lineup", "#who-plays")
	l.open(l.plain.Open(game+"/share").Attribute("#watch", "href")[len(l.app.URL):])
	l.at("eight-board")
	l.page("eight-home", "/")
}

func TestLookAtTwelveAndAnInterruptedRound(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.openGame(seven+"&player=Siv", "1:9 3 5=2 7=1", "0:10 2 4=2 6=3")
	l.pick("0:9 3")
	l.says("#stakes", "melder 9")
	l.plain.Open(game+"/lineup").Submit("#lineup", "seated=%2BPer&seated=%2BTor&seated=%2BPål&seated=%2BÅse&seated=4&seated=5&seated=6&seated=7&replaces-%2BPer=0").Location()
	l.spot("#interrupted a")
	l.at("twelve")
	l.inTheDark("twelve")
	l.dialog("twelve-interrupted", "#interrupted a")
	l.page("twelve-print", game+"/print")
}

func TestLookAtATakeoverThreeRoundsAgo(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.openGame(four, "2:10 1 0=2 3=1", "2:7 0 1=3 3=3", "0:8 1 2=3 3=1", "2:9 3 0=2 1=1")
	l.tap(".totals .s2 a")
	l.scrollAndTap("dialog a[href$=lineup]")
	l.tap("#seated .s2 summary")
	l.tap("[value='ask:2']")
	l.fillIn("[name=substitute]", "Per\r")
	l.says("#pending", "Per tar over for Kari")
	l.pickLineupPlace("r2")
	l.says("#lineup", "Hvem gir i runde 2?")
	l.at("backdated-form")
	l.tap("#save-lineup")
	l.says("#confirm", "Runde 2–4 føres på Per")
	l.at("backdated-preview")
	l.tap("#confirm .primary")
	l.says("#gone", "Kari (10 poeng gikk til Per)")
	l.at("backdated-sheet")
	l.tap("#undo button")
	l.has(0, "#gone")
}
