package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// wonSheet is a game that Anne wins with 54.
var wonSheet = "Anne;Bjørn;Kari;Ola\n" + strings.Repeat("9;9;2;1\n9;1;2;9\n", 3)

// mustAsk confirms with no answer. It wants nothing to be preselected, and the one question to be marked.
func mustAsk(preview apptest.Page, question string) apptest.Page {
	return preview.Has(0, ".previewed [checked], .unanswered").
		Submit("#confirm", "").Want(http.StatusUnprocessableEntity).Says(".alert", "Answer below").
		Has(1, ".unanswered").Has(1, question+".unanswered")
}

func TestAnOldSheetThatStopsShortHasNoWinnerUntilThePlayerSaysSo(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	const sheet = "11.04.09\n" + twoRounds
	for answer, winners := range map[string]int{"finished": 1, "abandoned": 0, "playing": 0, "": 0} {
		phone := app.Phone()
		preview := phone.Upload(sheet)
		if said := preview.Words(".previewed"); strings.Contains(said, "Bjørn won") {
			t.Error(said)
		}
		preview.Has(3, ".falls-short [required]").Has(0, ".previewed [checked]")
		preview.Submit("#confirm", preview.Attribute("[type=radio]", "name")+"="+answer).Location()
		if result := storedResults(t, phone)[0]; result["date"] != "2009-04-11" || len(result["winners"].([]any)) != winners {
			t.Errorf("%s: %v", answer, result)
		}
		phone.Upload(sheet).Says(".notice", "already has this game")
	}
}

func TestATypedDateIsKeptWhileAnotherQuestionIsOpen(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "1:8 2 0=1 3=0")
	preview := phone.Upload("Ola;Kari;Bjørn;Anne\n1;2;9;9\n0;8;8;1")
	preview.Submit("#confirm", preview.Attribute("[type=date]", "name")+"=1998-04-12").Want(http.StatusUnprocessableEntity).
		Has(1, ".similar.unanswered").Has(1, "[type=date][value='1998-04-12']").
		Submit("#confirm", "second-1=yes&stop=finished").Follow().Says("h1", "12 April 1998")
}

func TestAGamesOwnSpreadsheetDoesNotDoubleIt(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1", "1:8 2 0=1 3=0")
	app.Wait(48 * time.Hour)
	for _, format := range []string{"csv", "xlsx"} {
		phone.Upload(phone.Open(game+"/export."+format).Body).Submit("#confirm", "").Follow().Has(1, ".game-card")
	}
	older := phone.Open(game + "/export.csv").Body
	phone.Play(game, "2:7 3 0=2 1=2")
	mustAsk(phone.Upload(older), ".similar")
}

func TestAnOlderSpreadsheetIsKnownAfterARoundHasBeenRemovedOrInserted(t *testing.T) {
	t.Parallel()
	rounds := []string{"0:9 1 2=2 3=1", "1:8 2 0=1 3=0", "2:7 3 0=2 1=2", "3:10 0 1=1 2=1"}
	rows := []string{"9;9;2;1", "1;8;8;0", "2;2;7;7", "10;1;1;10"}
	for _, from := range []struct{ table, sheet int }{{0, 1}, {1, 0}} {
		phone, game := newGame(t, "")
		phone.Play(game, rounds[from.table:]...)
		mustAsk(phone.Upload("Anne;Bjørn;Kari;Ola\n"+strings.Join(rows[from.sheet:], "\n")), ".similar")
	}
}

func TestASheetThatIsLikeAGameAtTheTableIsAskedAbout(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1", "1:8 2 0=1 3=0")
	asked := mustAsk(phone.Upload("Ola;Kari;Bjørn;Anne\n1;2;9;9\n0;8;8;1"), ".similar")
	asked.Submit("#confirm", "second-1=no").Follow().Has(1, ".game-card")
	for range 2 {
		asked.Submit("#confirm", "second-1=yes").Follow().Shows("1 10 17 10")
	}
	phone.Open("/history").Has(2, ".game-card")
}

func TestADateThatIsNotCertainIsAskedFor(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	for written, offered := range map[string]string{
		"24.12.48":    "24 December 1948",
		"2004":        "1 January 2004",
		"Påsken 2003": "1 January 2003",
		"Påske2003":   "1 January 2003",
		"20191224":    "24 December 2019",
		"43823":       "24 December 2019",
		"4/12/2019":   "4 December 2019",
	} {
		for _, sheet := range []string{
			written + "\n" + wonSheet,
			"Dato;Åse;Pål;Liv\n" + written + ";54;31;12\n24.03.2024;20;55;17",
			"Når;A;B;C;D\n" + strings.Repeat(written+";9;9;2;1\n"+written+";9;1;2;9\n", 3),
			"A;B;C;D;Dato\n" + strings.Repeat("9;9;2;1;"+written+"\n9;1;2;9;\n", 3),
		} {
			phone := app.Phone()
			asked := mustAsk(phone.Upload(sheet), ".undated").Says(".undated", written)
			asked.Press(".undated button", "").Submit("#confirm", "").Location()
			phone.Open("/history").Says("main", offered)
		}
	}
}

func TestAMonthWithAShortYearIsNotTonight(t *testing.T) {
	t.Parallel()
	mustAsk(apptest.New(t).Phone().Upload("mars 04\n"+wonSheet), ".undated").Says(".undated", "mars 04")
}

func TestDittoMarksSwallowNoRow(t *testing.T) {
	t.Parallel()
	const sheet = "Dato;A;B;C;D\n24.12.2019;9;9;2;1\n\";9;1;2;9\n\";1;8;8;0\n"
	apptest.New(t).Phone().Upload(sheet).Want(http.StatusUnprocessableEntity).Says(".alert", "ine 3", "quotation mark")
}

func TestOneAnswerDatesEveryLineThatHasOnlyAYear(t *testing.T) {
	t.Parallel()
	apptest.New(t).Phone().Upload("År;Åse;Pål;Liv\n2003;54;31;12\n2004;20;55;17").Has(2, ".undated").
		Press(".for-all", "").Submit("#confirm", "").Follow().Says("main", "1 January 2003", "1 January 2004")
}

func TestPlayThatGoesOnAfterAWinAsksForTheTarget(t *testing.T) {
	t.Parallel()
	asked := mustAsk(apptest.New(t).Phone().Upload(wonSheet+"54;30;12;30\n8;8;2;2\n62;38;14;32"), ".target").Has(1, ".previewed")
	asked.Submit("#confirm", asked.Attribute(".target input", "name")+"=100").Follow().Shows("62 38 14 32").Has(0, "#winner")
}

func TestAGapThatMayPartTwoGamesMustBeSettled(t *testing.T) {
	t.Parallel()
	asked := mustAsk(apptest.New(t).Phone().Upload(twoRounds+"7;3;3;7\n\n2;2;7;7"), ".gap")
	asked.Press(".gap [value=first]", "").Submit("#confirm", "").Follow().Has(2, ".game-card")
}

func TestPastedTextKeepsItsLastLetter(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Post("/import", url.Values{"text": {"A;B;C;D;Notat\n9;9;2;1;mye snø"}}).Has(0, "#encoding").Submit("#confirm", "").Location()
	if file := phone.Open("/export.json").Body; !strings.Contains(file, `"mye snø"`) {
		t.Error(file)
	}
}

func TestTheNamesInAFileThatIsNotUnicodeCanBeCorrected(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload(twoRounds).Has(0, "#encoding")
	fromAnOldMac := strings.Replace(twoRounds, "ø", "\xbf", 1)
	preview := phone.Upload(fromAnOldMac).Says("#encoding", "Windows-1252", "Bj¿rn").Has(1, "#encoding input")
	field := preview.Attribute("#encoding input", "name")
	preview.Submit("#confirm", url.Values{field: {"Kari"}}.Encode()).Want(http.StatusUnprocessableEntity).Says(".alert", "Kari", "twice")
	preview.Submit("#confirm", url.Values{field: {"Bjørn"}}.Encode()).Location()
	phone.Open("/players").Has(4, "#players a").Says("#players", "Bjørn")
}
