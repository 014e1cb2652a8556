package handlers_test

import (
	"net/http"
	"testing"
)

func TestANoteNeedsNoPointsAndSurvivesASpreadsheet(t *testing.T) {
	t.Parallel()
	const owed = "Ola owes Anne <b>a Kvikk Lunsj"
	phone, game := newGame(t, "")
	phone.Play(game, handX)
	form := phone.Open(game + "/adjust")
	form.Submit("#round", "note=+").Want(http.StatusUnprocessableEntity).Says(".alert", "Give a reason")
	form.Submit("#round", "note="+owed).Location()
	form.Submit("#round", "note="+owed).Follow().Shows("9 9 2 1").Has(1, "#sheet tbody tr:last-child td").Says("#sheet .note", owed)
	phone.Open(game+"/rounds/2").Says("#correct", "Correct the note").Has(0, ".explanation li")

	other, _ := newGame(t, "")
	imported := other.Upload(phone.Open(game+"/export.csv").Body).Submit("#confirm", "").Follow()
	imported.Shows("9 9 2 1").Says("#sheet .note", owed)
}

func TestTwoPhonesEachKeepTheirNote(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	away := p.TakeAway(p.away)
	away.Open(p.game+"/adjust").Submit("#round", "note=Coffee").Location()
	p.online.Open(p.game+"/adjust").Submit("#round", "note=Waffles").Location()
	away.Send()
	p.online.Open(p.game).Has(0, "#disputed").Has(2, "#sheet .note")
}

func TestAPenaltyCanGoAtAnEarlierRound(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	form := phone.Open(phone.Open(game+"/rounds/2").Attribute("#adjust-here", "href"))
	form.Says("option[selected]", "Before round 2").Has(0, "main .notice")
	fields := "points-1=-5&before=" + form.Attribute("option[selected]", "value")
	form.Submit("#round", fields).Want(http.StatusUnprocessableEntity).Says("option[selected]", "Before round 2")
	form.Submit("#round", fields+"&note=Peeked").Location()
	form.Submit("#round", fields+"&note=Peeked").Follow().Shows("54 21 24 22").Has(1, "#winner").
		Has(7, "#sheet tbody tr").Says("#sheet tbody tr:nth-child(2)", "Peeked")
}

func TestAPenaltyCannotGoBeforeItsPlayerJoined(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, handX)
	phone.Open(game+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=2&seated=3&seated=%2BEva").Location()
	form := phone.Open(game + "/adjust")
	form.Submit("#round", "points-4=-5&note=Late&before="+form.Attribute("option:last-child", "value")).
		Want(http.StatusUnprocessableEntity).Says(".alert", "Eva").Has(1, "[name=points-4][value='-5']")
}
