package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/refusal"
	"amerikaner/internal/xlsx"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

const scoreHelp = `Works out the games in FILE (JSON, CSV or xlsx) without storing them, and shows
any row that cannot be right. All flags but --json are for scoresheets.

Usage:
  amerikaner score [flags] FILE
`

func score(args []string, c console) error {
	cmd := newCommand("amerikaner score", scoreHelp, false)
	options := importer.Options{Now: time.Now(), Rules: map[string]string{}}
	asJSON := cmd.Bool("json", false, `print {"games": [RESULT, …]}`)
	cmd.StringVar((*string)(&options.Numbers), "numbers", "", "`KIND` is points (per round) or totals (running); worked out if left out")
	cmd.StringVar(&options.Date, "date", "", "the `DAY` it was played, as 2024-12-31")
	cmd.Func("rule", "a house rule as `NAME=VALUE`, such as tricks=12; repeat it for more", func(rule string) error {
		name, value, found := strings.Cut(rule, "=")
		if !found {
			return errors.New("write it like tricks=12")
		}
		options.Rules[name] = value
		return nil
	})
	operands, err := cmd.parse(c, args, "FILE")
	if err != nil {
		return err
	}
	file, err := readFile(operands[0], options)
	if err != nil {
		return explain(operands[0], err)
	}
	if file.Sheets == nil && (options.Numbers != "" || options.Date != "" || len(options.Rules) > 0) {
		return errors.New("a game file or a whole table's spreadsheet holds its own rules and dates; --numbers, --date and --rule are for scoresheets")
	}
	return printGames(c, file, *asJSON)
}

func readFile(path string, options importer.Options) (importer.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return importer.File{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := importer.Load(file)
	if err != nil {
		return importer.File{}, err
	}
	return importer.Read(data, xlsx.Worksheets, options)
}

func explain(path string, err error) error {
	if !refusal.Is(err) {
		return err
	}
	cause := text.English.Refusal(err, nil)
	if errors.Is(err, gamefile.PointsOrTotals) {
		cause += " Use --numbers points, --numbers totals, or --rule NAME=VALUE."
	}
	return fmt.Errorf("%s: %s", path, cause)
}

// scored is what --json prints.
type scored struct {
	Games   []gamefile.Result   `json:"games"`
	Ignored []importer.Leftover `json:"ignored,omitempty"`
	Unsure  []unsure            `json:"unsure,omitempty"`
}

// unsure is what the preview would ask of a game, where the answer could change its totals or its date.
type unsure struct {
	// Game counts from 1.
	Game  int          `json:"game"`
	About refusal.Code `json:"about"`
}

func unsureOf(file importer.File) []unsure {
	var all []unsure
	for i, notes := range file.Sheets {
		for _, question := range notes.Unanswered {
			all = append(all, unsure{Game: i + 1, About: question})
		}
	}
	return all
}

func printGames(c console, file importer.File, asJSON bool) error {
	results := []gamefile.Result{}
	for i, g := range file.Games {
		if asJSON {
			result := gamefile.ResultOf(g)
			result.WrongSums = file.Notes(i).WrongSums
			if file.Undated[i] {
				result.Date = ""
			}
			results = append(results, result)
			continue
		}
		if len(file.Games) > 1 {
			c.printf("\nGame %d\n", i+1)
		}
		if err := printSheet(c, g); err != nil {
			return err
		}
		printFindings(c, file, i)
	}
	if asJSON {
		return json.NewEncoder(c.out).Encode(scored{Games: results, Ignored: file.Leftovers, Unsure: unsureOf(file)})
	}
	if file.NotUnicode {
		c.printf("\nThe file is not Unicode, and was read as Windows-1252.\n")
	}
	if file.Leftovers != nil {
		c.printf("\n%s\n", text.English.NotUsed())
	}
	for _, leftover := range file.Leftovers {
		c.printf("  %s\n", text.English.Leftover(leftover))
	}
	return nil
}

func printSheet(c console, g game.Game) error {
	g = g.ForExport()
	t, sheet, names := text.English, g.Sheet(), g.Names()
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := console{out: table}
	rows.printf("\t%s\t\n", strings.Join(names, "\t"))
	for _, line := range sheet.Lines {
		rows.printf("%s\t", t.RowName(line))
		for seat, s := range line.Scores {
			rows.printf("%s\t", cellOf(s, line.Totals[seat], line.Round.Kind))
		}
		if line.Round.Kind == scoring.Lineup {
			rows.printf("  %s", t.LineupChange(line, names))
		}
		if !line.Counted {
			rows.printf("  %s", t.NotCounted())
		}
		rows.printf("\n")
	}
	rows.printf("%s\t", t.Total())
	for _, total := range sheet.Totals {
		rows.printf("%d\t", total)
	}
	rows.printf("\n")
	if sheet.Over() {
		rows.printf("%s\n", t.Result(sheet, names))
	}
	return table.Flush()
}

// cellOf returns a player's cell in the printed sheet. It is blank for someone whom the row does not concern, and a
// dash for one who sat out.
func cellOf(s scoring.Score, total int, kind scoring.Kind) string {
	switch {
	case s.Reason == scoring.SatOut:
		return "-"
	case s.Reason == scoring.Away, kind == scoring.Lineup && s.Reason == scoring.NotPlayed:
		return ""
	}
	return fmt.Sprintf("%d (%+d)", total, s.Points)
}

func printFindings(c console, file importer.File, index int) {
	t, g, notes := text.English, file.Games[index], file.Notes(index)
	if slices.Contains(notes.Unanswered, gamefile.UnsureDate) {
		c.printf("%s %s %s Use --date.\n", t.ReadingOf(notes), t.TheSheetSays(notes.PlayedOn.Written), t.Question(gamefile.UnsureDate))
	} else if file.Sheets != nil {
		c.printf("%s %s\n", t.ReadingOf(notes), t.DateFound(g.Day(), file.Undated[index]))
	}
	if notes.StartIsGuessed {
		c.printf("%s\n", t.StartIsGuessed())
	}
	if notes.GapBefore > 0 {
		c.printf("%s\n", t.MayHoldTwoGames(g.Sheet(), notes.GapBefore))
	}
	if slices.Contains(notes.Unanswered, gamefile.UnsureTarget) {
		c.printf("%s Use --rule target=POINTS.\n", t.Question(gamefile.UnsureTarget))
	}
	for _, finding := range t.Findings(g, notes) {
		c.printf("%s %s\n", finding.Lead, finding.Reason)
	}
	if rules, found := g.Sheet().RulesThatFit(); found {
		c.printf("%s\n", t.FitsOtherRulesFor(rules, g.Start().NumberDealtIn()))
	}
	if file.AllClear(index) {
		c.printf("%s\n", t.AllRowsFit())
	}
}
