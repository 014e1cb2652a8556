package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"amerikaner/db"
	"amerikaner/db/archive"
	"amerikaner/views/text"
)

const scoreHelp = `Scores a game file with no database, and prints the sheet.

Usage:
  amerikaner score [flags] FILE
`

func score(args []string, c console) error {
	cmd := newCommand("amerikaner score", scoreHelp, false)
	asJSON := cmd.Bool("json", false, `print {"games": [RESULT, …]}`)
	operands, err := cmd.parse(c, args, "FILE")
	if err != nil {
		return err
	}
	games, err := readGames(operands[0])
	if cause := text.English.Refusal(err, nil); cause != "" {
		return fmt.Errorf("%s: %s", operands[0], cause)
	}
	if err != nil {
		return err
	}
	if *asJSON {
		results := []archive.Result{}
		for _, g := range games {
			results = append(results, archive.ResultOf(g))
		}
		return json.NewEncoder(c.out).Encode(map[string]any{"games": results})
	}
	for i, g := range games {
		if len(games) > 1 {
			c.printf("\nGame %d\n", i+1)
		}
		if err := printSheet(c, g); err != nil {
			return err
		}
	}
	return nil
}

func readGames(path string) ([]db.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := archive.Load(file)
	if err != nil {
		return nil, err
	}
	return archive.ReadJSON(data, time.Now())
}

func printSheet(c console, g db.Game) error {
	t, sheet, names := text.English, g.Sheet(), g.Names()
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := console{out: table}
	rows.printf("\t%s\t\n", strings.Join(names, "\t"))
	for _, line := range sheet.Lines {
		rows.printf("%s\t", t.RowName(line))
		for seat, s := range line.Scores {
			rows.printf("%d (%+d)\t", line.Totals[seat], s.Points)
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
