package gamefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

type exportedGame struct {
	fileGame
	Result Result `json:"result"`
}

type exportedFile struct {
	fileHead
	Games []exportedGame `json:"games"`
}

// WriteJSON writes games as a game file, with their change logs and no secret.
func WriteJSON(w io.Writer, c history.Collection) error {
	head := fileHead{formatName, newestVersion, fileTable{c.TableName, c.Retired, c.Colours, writeSeasons(c)}}
	if len(c.Games) != 1 {
		return writeOneByOne(w, head, c.Games)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ") // this doubles the size, so a whole table would pass what can be imported
	return encoder.Encode(exportedFile{head, []exportedGame{export(c.Games[0])}})
}

// writeOneByOne writes a file one game at a time, to save memory. It encodes the file with an empty list of games, and
// writes them between the brackets of that list.
func writeOneByOne(w io.Writer, head fileHead, games []game.Game) error {
	const end = "]}"
	empty, err := json.Marshal(exportedFile{head, []exportedGame{}})
	if err != nil {
		return err
	}
	if _, err := w.Write(bytes.TrimSuffix(empty, []byte(end))); err != nil {
		return err
	}
	separator := ""
	for _, g := range games {
		text, err := json.Marshal(export(g))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s", separator, text); err != nil {
			return err
		}
		separator = ","
	}
	_, err = fmt.Fprintln(w, end)
	return err
}

func export(g game.Game) exportedGame { return exportedGame{writeGame(g), ResultOf(g)} }

func writeGame(g game.Game) fileGame {
	out := fileGame{ID: g.FileID, fileSetup: *writeSetup(g.ForExport().Setup), Evening: g.Evening(), Rounds: []fileRound{}}
	for _, row := range g.Rows {
		out.Rounds = append(out.Rounds, *writeRound(*row.Round, g.Setup))
	}
	for _, rev := range g.Log {
		change := fileChange{
			Row: rev.Key, Before: rev.Before, At: rev.At, Restores: rev.Restores,
			Phone: filePhone{Number: rev.Phone.Number, Name: rev.Phone.Name},
		}
		switch kind := rev.Kind(); {
		case kind.HasRound():
			change.Round = writeRound(*rev.Round, g.Setup)
		case kind == game.SetupChange:
			change.Setup = writeSetup(*rev.Setup)
		}
		out.Changes = append(out.Changes, change)
	}
	return out
}

func writeSetup(s game.Setup) *fileSetup {
	rules, _ := json.Marshal(s.Rules) // numbers, strings and booleans cannot fail
	return &fileSetup{
		Date: s.Date, Players: s.Names(), Seated: namesAt(s.Seated, s.Names()), FirstDealer: s.Players[s.FirstDealer].Name,
		Note: s.Note, Stopped: s.Stop, Rules: rules,
	}
}

// ResultOf scores a game.
func ResultOf(g game.Game) Result {
	g = g.ForExport()
	sheet := g.Sheet()
	result := Result{
		Players: g.Names(), Totals: sheet.Totals, Finished: sheet.Finished(), Date: g.Date,
		Points: [][]int{}, Winners: []string{},
		SuspectRows: append([]int{}, slices.Sorted(maps.Keys(sheet.Suspicions()))...),
	}
	for _, line := range sheet.Counted() {
		result.Points = append(result.Points, line.Points())
	}
	for _, seat := range sheet.Winners {
		result.Winners = append(result.Winners, result.Players[seat])
	}
	return result
}
