package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

func (p *phone) upload(content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "ark.csv")
	apptest.Must(p.t, os.WriteFile(path, []byte(content), 0o600))
	p.open("/import")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
	p.scrollAndTap("#import button")
}

const sheetWithWrongSum = "Runde;Anne;Bjørn;Kari;Ola\n1;9;9;2;1\n2;10;2;1;9\n3;1;8;8;0\nSum;20;19;11;11\n"

func TestASlowUploadShowsProgress(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{DownloadThroughput: -1, UploadThroughput: 200_000}},
	})
	p.upload(sheetWithWrongSum + strings.Repeat(";;;;\n", 80_000))
	p.until(`(bar => !bar.hidden && bar.value > 0 && bar.value < 1)(document.querySelector("#import progress"))`)
	p.scrollAndTap("[value=playing]")
	p.scrollAndTap("#confirm button")
	p.shows("20 19 11 10")
}

func TestLookAtImportAndExport(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.openGame(four, wholeGame...)
	l.save("game.pdf", printed)
	l.page("export", game+"/export")
	l.tap("[data-copy]")
	l.says("[data-copy]", "Kopiert")
	l.page("print", game+"/print")
	l.save("print.pdf", printed)
	l.page("blank", "/blank-sheet")
	l.save("blank.pdf", printed)
	l.page("import", "/import")
	l.upload("A;B;C\n\"7;1")
	l.has(1, ".alert")
	l.at("import-refused")
	l.upload("A;B;C;D\n18;9;2;1\n20;25;10;2")
	l.has(1, "#reading-choices")
	l.at("import-unclear")
	l.upload(sheetWithWrongSum)
	l.has(1, "#confirm")
	l.at("import-preview")
	l.scrollAndTap("#confirm button")
	l.has(3, ".falls-short input:user-invalid")
	l.scrollAndTap("[value=playing]")
	l.scrollAndTap("#confirm button")
	l.has(1, "#round")
	l.at("imported")
}

const untidySheet = "Påsken 2019\nRunde;Melder;Bud;Anne;Bjørn;Kari;Olaf;Notat\n1;Anne;9;9;9;3;1\n2;Bjørn;8;2;-8;4;-8;uflaks\n3;Kari;8;8;2;8;1\n" +
	"Bot;;;0;-5;0;-5\nStilling;;;19;-2;15;-11\nMangler;;;33;54;37;63\n"

func TestLookAtASheetsRoles(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.openGame(four, wholeGame[:3]...)
	older := l.plain.Open(game + "/export.json").Body
	l.plain.Play(game, wholeGame[3])
	l.upload(older)
	l.has(1, ".differs")
	l.wholePage("import-differs")
	l.upload(untidySheet)
	l.has(1, "#leftovers")
	l.wholePage("import-grid")
	l.inTheDark("import-grid")
	l.scrollAndTap(".sheet-grid tr:nth-child(7) button")
	l.has(1, "#roles")
	l.wholePage("import-role")
	l.scrollAndTap("[value=adjustment]")
	l.has(0, ".finding")
	l.has(1, "tr.as-adjustment")
	l.at("import-overruled")
	l.scrollAndTap("[name=ask-rules]")
	l.has(1, "#reading-choices")
	l.wholePage("import-rules")
	l.upload("Anne;Bjørn;Kari;Ola\n9;9;2;1\nni;9;2;1\n8;8;2;1")
	l.has(1, ".sheet-grid")
	l.wholePage("import-unread")
	l.upload("Anne;Bjørn;Kari;Ola\n9;9;2;1\n1;8;8;0\n7;3;3;7\n\n2;2;7;7")
	l.has(1, ".gap")
	l.wholePage("import-gap")
	l.upload("Dato;Åse;Pål;Liv;Tor\n24.03.2024;54;31;12;-4\nPåsken 98;20;55;41;17")
	l.has(2, ".previewed")
	l.wholePage("import-book")
	l.upload("Jul 2003\nAnne;Bj\xbfrn;Kari;Ola\n9;9;2;1\n1;8;8;0")
	l.scrollAndTap("[value=finished]")
	l.scrollAndTap("#confirm button")
	l.has(1, ".unanswered")
	l.wholePage("import-unanswered")
	l.upload(strings.ReplaceAll(l.plain.Open(game+"/export.csv").Body, "2026", "2025"))
	l.has(1, ".similar")
	l.wholePage("import-similar")
	l.upload("År;Åse;Pål;Liv\n2003;54;31;12\n2004;20;55;17")
	l.has(1, ".for-all")
	l.wholePage("import-years")
	l.upload("Åse;Pål;Liv;Tor\n" + strings.Repeat("9;9;2;1\n9;1;2;9\n", 4))
	l.has(1, ".target")
	l.wholePage("import-target")
	l.page("old-result", "/results/new")
	result := l.plain.Open("/results/new").Submit("#old-result", "date=1998-04-12&player=Anne&total=54&player=Bjørn&total=31&player=Kari&total=-4").Location()
	l.page("old-result-saved", result)
}

func TestLookAtOldGamesOfEight(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.openGame(four)
	l.upload("Anne;Bjørn;Kari;Ola;Åse-Marie;Pål;Liv;Torbjørn\n9;9;2;1;x;x;x;x\nx;x;x;x;8;2;8;1\nx;8;8;2;2;x;x;x\nx;x;x;x;7;7;3;2")
	l.has(1, "#confirm")
	l.wholePage("import-eight")
	l.scrollAndTap("[name=ask-rules]")
	l.has(1, "#reading-choices")
	l.wholePage("import-rules-eight")
	fields := "date=1998-04-12"
	for i, name := range []string{"Anne", "Bjørn", "Kari", "Ola", "Åse-Marie", "Pål", "Liv", "Torbjørn"} {
		fields += fmt.Sprintf("&player=%s&total=%d", name, 54-9*i)
	}
	l.page("old-result-eight", "/results/new?"+fields)
	l.page("old-result-saved-eight", l.plain.Open("/results/new").Submit("#old-result", fields).Location())
}

func TestWithNoScriptARoleIsChangedAndTheAnswersAreKept(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.plain.Start(four)
	preview := p.plain.Upload(untidySheet).Attribute("#preview", "href")
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.open(preview)
	p.do(chromedp.SetValue(chromedp.CSS("[type=date]"), "2019-04-20"), chromedp.SetValue(chromedp.CSS("[name=name-olaf]"), "4"))
	p.scrollAndTap("[value=finished]")
	p.scrollAndTap(".sheet-grid tr:nth-child(7) button")
	p.scrollAndTap("[value=adjustment]")
	p.has(1, "tr.as-adjustment")
	p.tap("#confirm button")
	p.shows("19 -2 15 -11")
	p.says("h1", "20 April 2019")
	p.plain.Open("/players").Has(4, "#players a")
}
