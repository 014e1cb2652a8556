package handlers_test

import (
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
)

const twoRounds = "Anne;Bjørn;Kari;Ola\n9;9;2;1\n1;8;8;0\n"

// giveRole taps the role of a row or a column in the grid, and then another role.
func giveRole(preview apptest.Page, place, role string) apptest.Page {
	return preview.Press(".sheet-grid "+place+" button", "").Press("#roles [value="+role+"]", "")
}

func TestANumberThatIsNotUsedHoldsBackTheAllClear(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload(twoRounds).Says("#reading", "Every row looks right").Has(0, "#leftovers")
	preview := phone.Upload(twoRounds+"42;35;42;51\n").Says("#leftovers", "Line 4: 42, 35, 42, 51").Has(4, "mark")
	preview.Has(0, "#reading b")
	giveRole(preview, "tr:last-child", "round").Has(0, "#leftovers").Says(".finding", "Round 3 cannot be right")
}

func TestASheetThatCannotBeReadOpensInTheGrid(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	unread := phone.Upload("Anne;Bjørn;Kari;Ola\n9;9;2;1\nni;9;2;1\n1;8;8;0").Want(http.StatusUnprocessableEntity).Says(".alert", "Line 3").Says("mark", "ni").Has(0, "#confirm")
	read := giveRole(unread, "tr:nth-child(4)", "ignored").Want(http.StatusOK).Says("#leftovers", "Line 3")
	read.Submit("#confirm", "").Follow().Shows("10 17 10 1")
}

func TestLinesThatDoNotLineUpOpenInTheGrid(t *testing.T) {
	t.Parallel()
	unread := apptest.New(t).Phone().Upload("Anne Bjørn Kari Ola\n9 9 2 1\n1 8 8 0\n7 7 4").Says(".alert", "Line 4")
	giveRole(unread, "tr:last-child", "ignored").Want(http.StatusOK).Says("#leftovers", "7 7 4")
}

func TestAColumnAndTheDirectionCanBeOverruled(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	preview := phone.Upload("Kontrakt;Anne;Bjørn;Kari;Ola\n9;9;9;2;1\n8;1;8;8;0\n").Says(".alert", "Kontrakt, Anne")
	fixed := giveRole(preview, "tr:first-child th:nth-child(2)", "bid").Says("#reading", "Every row looks right")
	fixed.Press(".turn button", "").Want(http.StatusUnprocessableEntity).Press(".turn button", "").Submit("#confirm", "").Follow().Shows("10 17 10 1")
}

func TestAWrongRunningTotalIsOneFinding(t *testing.T) {
	t.Parallel()
	apptest.New(t).Phone().Upload("Anne;Bjørn;Kari;Ola\n9;9;3;1\n11;1;7;-7\n19;3;25;-6\n22;10;22;-4\n29;11;24;3").
		Has(1, "tr.has-finding").Has(1, ".finding").Says(".finding", "Round 3", "The sum for Kari is written as 25, but the rows add up to 15")
}

func TestEachGameHasItsOwnChoices(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	preview := phone.Upload(twoRounds+"\nÅse;Pål;Liv\n10;10;5\n4;12;12\n").Has(2, ".undated").Has(2, ".falls-short").Has(0, ".falls-short [checked]").Says("#summary", "No date was found for 2 games")
	rules := preview.Press("#game-1 [name=ask-rules]", "")
	rules.Press("[name=game]", "deal-4=12/4/6&target=100").Says("#reading", "12 cards each", "100").Says("#reading-2", "17 cards each", "52")
	forAll := rules.Press("[name=game][value='']", "deal-4=12/4/6&target=100").Says("#reading", "12 cards each").Says("#reading-2", "17 cards each", "100")

	answers := url.Values{
		forAll.Attribute("#game-1 [type=date]", "name"): {"1998-04-12"}, forAll.Attribute("#game-1 [type=radio]", "name"): {"finished"},
		forAll.Attribute("#game-2 [type=date]", "name"): {"2001-07-01"}, forAll.Attribute("#game-2 [type=radio]", "name"): {"playing"},
	}
	forAll.Submit("#confirm", answers.Encode()).Follow().Says("main", "12 April 1998", "1 July 2001", "Bjørn won").Has(1, ".game-card.playing")
}

func TestASpellingIsMatchedAndRemembered(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Start(four)
	misspelt := strings.Replace(twoRounds, "Ola", "Olaf", 1)
	preview := phone.Upload(misspelt).Says("#summary", "New players: Olaf")
	preview.Submit("#confirm", "name-olaf=1").Want(http.StatusUnprocessableEntity).Says(".alert", "Anne", "twice").Has(1, "#confirm")
	preview.Submit("#confirm", "name-olaf=99").Want(http.StatusUnprocessableEntity).Says(".alert", "who is who")
	preview.Submit("#confirm", "name-olaf=4").Location()
	phone.Open("/players").Has(4, "#players a")
	phone.Upload(misspelt+"2;2;7;7").Says("#summary", "Ola (Olaf)").Has(1, "[name=name-olaf] [value='4'][selected]")
	phone.Open("/results/new").Submit("#old-result", "date=1998-04-12&player=Olaf&total=54&player=Anne&total=3").Follow().Says("#winner", "Ola won")
	phone.Upload(strings.Replace(twoRounds, "Ola", "Olav", 1)).Submit("#confirm", "name-olav=4&second-1=no").Follow().Has(3, ".game-card")
	phone.Upload("Ola;Olaf\n7;4").Says("#summary", "New players: Olaf")
	phone.Upload("Anne;Olaf\n7;4").Submit("#confirm", "name-olaf=new").Location()
	phone.Upload("Kari;Olaf\n7;4").Says("#summary", "Have played before: Kari and Olaf")
}

func TestAMergedNameIsRemembered(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Start(four)
	phone.Start("player=Anne&player=Olaf")
	phone.Start("player=Anne&player=Olav")
	player := func(name string) string {
		return phone.Open("/players").Attribute("#players a:contains("+name+")", "href")
	}
	phone.Open(player("Olaf")+"/merge?into="+path.Base(player("Olav"))).Submit("#confirm", "").Location()
	phone.Open(player("Olav")+"/merge?into=4").Submit("#confirm", "").Location()
	phone.Upload("Anne;Olaf\n7;4\n\nAnne;Olav\n7;4").Says("#summary", "Ola (Olaf)", "Ola (Olav)")
}

func TestAKnownGameThatDiffersCanBeImportedOnceAsASecond(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	other := apptest.NewPhone(t, phone.Base)
	other.Upload(phone.Open(game+"/export.json").Body).Submit("#confirm", "").Location()
	other.Open("/players/8/edit").Submit("#rename", "name=Olav").Location()
	other.Upload(phone.Open(game+"/export.json").Body).Has(0, ".differs")

	phone.Play(game, "2:8 3 0=2 1=1")
	newer := phone.Open(game + "/export.json").Body
	preview := other.Upload(newer).Says(".differs", "Anne 11 · Bjørn 10 · Kari 10 · Ola 9", "Anne 9 · Bjørn 9 · Kari 2 · Olav 1").Says("#confirm", "Keep")
	preview.Submit("#confirm", "").Follow().Has(1, ".game-card")
	second := preview.Press(".differs button", "").Says("#confirm", "Import 1 game")
	second.Press(".differs button", "").Says("#confirm", "Keep")
	for range 2 {
		second.Submit("#confirm", "").Follow().Shows("11 10 10 9")
	}
	other.Upload(newer).Has(0, ".differs").Says(".notice", "already has this game")
	other.Open("/history").Has(2, ".game-card")
	other.Open("/import").Says("#export-holds", "bin")
}

func TestACorrectedSheetIsSetBesideTheTablesVersion(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload(twoRounds+"2;2;7;7").Submit("#confirm", "").Location()
	corrected := phone.Upload(strings.Replace(twoRounds, "2;1", "2;2", 1)+"2;2;7;7").Says(".differs", "Ola 9", "Ola 8")
	corrected.Submit("#confirm", "second-1=no").Follow().Has(1, ".game-card")

	const book = "Dato;Åse;Pål;Liv\n24.03.2024;54;31;12\n25.03.2024;54;31;17\n"
	phone.Upload(book).Submit("#confirm", "").Location()
	phone.Upload(strings.Replace(book, "31", "33", 1)+"26.03.2024;54;31;17").Has(1, ".differs").Says("#game-1 .differs", "Pål 33", "Pål 31")
}

func TestASheetCanStandBesideTheGameThatWasCorrectedAfterItsImport(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	const sheet = "11.04.09\n" + twoRounds
	game := phone.Upload(sheet).Submit("#confirm", "stop=finished").Location()
	phone.Open(game+"/rounds/2").Submit("#round", "points-0=2&points-1=0&points-2=0&points-3=0").Location()
	phone.Upload(sheet).Press(".differs button", "").Submit("#confirm", "stop=finished").Follow().Shows("10 17 10 1")
	phone.Open("/history").Has(2, ".game-card")
}

func TestAVersionThatAMatchedNameRevealsIsShownFirst(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload(twoRounds+"2;2;7;7").Submit("#confirm", "").Location()
	misspelt := phone.Upload(strings.Replace(twoRounds, "Ola", "Olaf", 1)+"2;3;7;7").Has(0, ".differs")
	shown := misspelt.Submit("#confirm", "name-olaf=4").Want(http.StatusUnprocessableEntity).Has(1, ".similar.unanswered")
	phone.Open("/history").Has(1, ".game-card")
	shown.Submit("#confirm", "second-1=yes").Follow().Shows("12 20 17 8")
}

func TestAGuessAtWhereAGameStartsIsSaid(t *testing.T) {
	t.Parallel()
	preview := apptest.New(t).Phone().Upload(";Anne;Bjørn;Kari;Ola\nOla gir\n;9;9;2;1\n;1;8;8;0\nKaffe\n;2;2;7;7").Has(1, ".guessed").Has(0, "#reading b")
	giveRole(preview, "tr:last-child", "round").Has(0, ".guessed").Says("#reading", "Every row looks right")
}

func TestAGapThatMayPartTwoGamesIsSaid(t *testing.T) {
	t.Parallel()
	const sheet = "Anne;Bjørn;Kari;Ola\n9;9;2;1\n1;8;8;0\n7;3;3;7\n\n2;2;7;7"
	phone := apptest.New(t).Phone()
	preview := phone.Upload(sheet).Says(".gap", "Round 4 comes after a gap").Has(0, "#reading b")
	giveRole(preview, "tr:last-child", "round").Has(0, ".gap").Has(1, ".previewed").Says("#reading", "Every row looks right")
	giveRole(phone.Upload(sheet), "tr:last-child", "first").Has(0, ".gap").Has(2, ".previewed")
}

func TestAnUndatedGameIsPointedOutHoweverLongTheBookIs(t *testing.T) {
	t.Parallel()
	book := "Dato;Åse;Pål;Liv\n" + strings.Repeat("24.03.2024;54;31;12\n", 60) + "Påsken 98;20;55;17"
	apptest.New(t).Phone().Upload(book).Says("#game-61 .undated", "The sheet says “Påsken 98”")
}

func TestSlowUploadsHoldUpNoOtherImport(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	for range 2 * limits.UploadsAtOnce {
		body, sender := io.Pipe()
		defer func() { _ = sender.Close() }()
		go func() {
			if answer, err := http.Post(app.URL+"/import", "multipart/form-data; boundary=b", body); err == nil {
				_ = answer.Body.Close()
			}
		}()
		// This is more than the connection can buffer, so the server has begun to read it when the write returns.
		_, err := io.WriteString(sender, "--b\r\nContent-Disposition: form-data; name=file\r\n\r\n"+strings.Repeat(";", 12_000_000))
		apptest.Must(t, err)
	}
	app.Phone().Upload(twoRounds).Submit("#confirm", "").Follow().Shows("10 17 10 1")
}

func TestRulesCanBeChosenForAnUnreadSheetOfEight(t *testing.T) {
	t.Parallel()
	unread := apptest.New(t).Phone().Upload("A;B;C;D;E;F;G;H\n9;9;2;2;x;x;x;x\nx;x;x;x;8;2;8;3\nx;8;ni;2;3;x;x;x\nx;x;x;x;7;7;3;2")
	unread.Want(http.StatusUnprocessableEntity).Press("[name=ask-rules]", "").
		Has(1, "[name=players][value='8']").Has(1, "[name=playing][value='6']").Has(0, "[name=playing][value='0']")
}
