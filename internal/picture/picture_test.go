package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/demo"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	views "amerikaner/views/history"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

var viewer = ui.Viewer{Text: text.Norwegian, Now: time.Date(2026, time.April, 9, 20, 0, 0, 0, time.UTC)}

// gameOf gives everyone uneven points until someone wins.
func gameOf(t *testing.T, rules string, names ...string) game.Game {
	setup := game.Setup{Date: "2026-04-02", Rules: scoringtest.ParseRules(t, len(names), rules)}
	for i, name := range names {
		setup.Players = append(setup.Players, tables.Player{ID: int64(i + 1), Name: name, Colour: i + 1})
	}
	g := game.Compose(setup, nil, viewer.Now)
	for round := 0; !g.Sheet().Over(); round++ {
		row := "paper"
		if len(names) > scoring.MaxPlayers { // a round would have to leave some out
			row = "adjustment"
		}
		for seat := range names {
			points := (round*round*7+seat*11+round*seat*5)%19 - 3 - seat*seat/3
			if setup.Rules.Tie == "shared" {
				points = 9
			}
			row += fmt.Sprint(" ", points)
		}
		g = game.Compose(setup, append(g.ForScoring().Rounds, scoringtest.ParseRound(t, row)), viewer.Now)
	}
	return g
}

func posters(t *testing.T) map[string]views.Poster {
	long := []string{
		"Bestemor Ragnhild Margrethe Østby-Næss", "Bestemor Ragnhild Margrethe Østby-Moe", strings.Repeat("W", 40), "Ingebjørg",
		"Ingeborg", "Åsmund", "Kristoffer", "Jo",
	}
	all := map[string]views.Poster{}
	for name, g := range map[string]game.Game{
		"two": gameOf(t, "", "Åse", "Bjørn"), "four": gameOf(t, "", "Anne", "Bjørn", "Kari", "Ola"),
		"two-long": gameOf(t, "", long[2], long[0]), "four-long": gameOf(t, "", long[:4]...), "eight-long": gameOf(t, "playing=4", long...),
		"eight-shared": gameOf(t, "playing=4 tie=shared", long...),
		"undrawable":   gameOf(t, "", "李明", "Ola 🎉", "Ola", "Наташа", "שרה"),
	} {
		all[name] = views.GamePoster(viewer, g, Legible)
	}
	of := func(period history.Period, games ...game.Game) views.Poster {
		return views.PeriodPoster(viewer, ui.Figures{Period: period, Tally: history.YearPeriod("").Count(games), Players: games[0].Players}, Legible)
	}
	easter := history.Season{Terms: history.Terms{Name: "Påsken på Sjusjøen med hele storfamilien", From: "2026-03-28", To: "2026-04-06", Ranking: stats.ByPoints}}
	all["season"] = of(easter.Period(), gameOf(t, "playing=4", long...), gameOf(t, "", long[:5]...), gameOf(t, "target=100", long[:3]...))
	autumn := history.Season{Terms: history.Terms{Name: "Vinteren", From: "2025-09-21", To: "2026-12-24", Ranking: stats.ByWins}}
	all["long-dates"] = of(autumn.Period(), gameOf(t, "", long[3:7]...))
	four := []string{"Anne", "Bjørn", "Kari", "Ola"}
	all["evening"] = of(history.EveningPeriod("2026-04-02"), gameOf(t, "", four...), gameOf(t, "target=20", four...), gameOf(t, "target=90", four...))
	all["simulated"] = views.GamePoster(viewer, demo.Games(1, 3, viewer.Now).Games[0], Legible)
	all["empty"] = views.PeriodPoster(viewer, ui.Figures{Period: easter.Period()}, Legible)
	return all
}

// With SCREENSHOTS set to a folder, it also saves the pictures.
func TestLookAtThePictures(t *testing.T) {
	for name, poster := range posters(t) {
		var file bytes.Buffer
		if err := Draw(&file, poster); err != nil {
			t.Fatal(err)
		}
		if dir := os.Getenv("SCREENSHOTS"); dir != "" {
			must(0, os.WriteFile(filepath.Join(dir, "picture-"+name+".png"), file.Bytes(), 0o600))
		}
		drawn := must(png.Decode(&file))
		// Only felt lies between the words and the card, and along the edges.
		for _, gap := range []image.Rectangle{
			image.Rect(margin+feltWidth+4, 0, cardLeft-1, Height), image.Rect(0, 0, Width, 20), image.Rect(0, Height-12, Width, Height), image.Rect(Width-30, 0, Width, Height),
		} {
			if at, found := brightSpot(drawn, gap); found {
				t.Errorf("%s spills over at %v", name, at)
			}
		}
		if _, found := brightSpot(drawn, image.Rect(margin, 150, margin+feltWidth, 250)); !found {
			t.Errorf("%s has no headline", name)
		}
	}
}

func brightSpot(drawn image.Image, within image.Rectangle) (image.Point, bool) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if red, _, _, _ := drawn.At(x, y).RGBA(); red > 0x6000 {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func TestANameThatCannotBeDrawnIsStillToldApart(t *testing.T) {
	var names []string
	for _, row := range posters(t)["undrawable"].Rows {
		names = append(names, row.Name)
	}
	slices.Sort(names)
	if got := strings.Join(names, ", "); got != "Ola, Ola (2), Spiller A, Spiller B, Наташа" {
		t.Error(got)
	}
	if all := "ÆØÅ æøå éüñ Šš ŋđ −·–…!♠♥♣♦"; Legible(all) != all {
		t.Errorf("of %s, only %s can be drawn", all, Legible(all))
	}
}

func TestThePlayersHaveTheColoursOfThePages(t *testing.T) {
	styles := string(must(os.ReadFile("../../static/css/ui/tokens.css")))
	for colour := 1; colour <= tables.Colours; colour++ {
		if rule := fmt.Sprintf(".c%d { --deep: %s; --pale: %s; }", colour, deep[colour], pale[colour]); !strings.Contains(styles, rule) {
			t.Errorf("tokens.css lacks %s", rule)
		}
	}
}
