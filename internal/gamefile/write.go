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

// WriteJSON writes games as a game file, with their change logs and no secret. The bin is a list of its own, so that a
// program that reads only "games" does not count it.
func WriteJSON(w io.Writer, c history.Collection) error {
	head := fileHead{formatName, newestVersion, writeTable(c)}
	if len(c.Games) != 1 || len(c.Bin) > 0 {
		return writeOneByOne(w, head, c)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ") // this doubles the size, so a whole table would pass what can be imported
	return encoder.Encode(exportedFile{head, []exportedGame{export(c.Games[0], c)}})
}

// writeOneByOne writes a file one game at a time, to save memory. It encodes the head, and writes the lists of games in
// front of its closing brace.
func writeOneByOne(w io.Writer, head fileHead, c history.Collection) error {
	start, err := json.Marshal(head)
	if err != nil {
		return err
	}
	if _, err := w.Write(bytes.TrimSuffix(start, []byte("}"))); err != nil {
		return err
	}
	if err := writeGames(w, "games", c.Games, c); err != nil {
		return err
	}
	if len(c.Bin) > 0 {
		if err := writeGames(w, "bin", c.Bin, c); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(w, "}")
	return err
}

func writeGames(w io.Writer, field string, games []game.Game, c history.Collection) error {
	if _, err := fmt.Fprintf(w, ",%q:[", field); err != nil {
		return err
	}
	separator := ""
	for _, g := range games {
		text, err := json.Marshal(export(g, c))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s", separator, text); err != nil {
			return err
		}
		separator = ","
	}
	_, err := io.WriteString(w, "]")
	return err
}

func export(g game.Game, c history.Collection) exportedGame {
	out := writeGame(g, c.Extras[g.FileID])
	out.Tournament = placeOf(g, c)
	return exportedGame{out, ResultOf(g)}
}

func writeGame(g game.Game, extras history.Extras) fileGame {
	out := fileGame{
		ID: g.FileID, fileSetup: *writeSetup(g.ForExport().Setup), Evening: g.Evening(), Rounds: []fileRound{},
		OpenBid: writeBid(g), LeftOut: writeLeftOut(extras.LeftOut, g.Setup), Rematch: extras.Rematch,
	}
	for _, row := range g.Rows {
		out.Rounds = append(out.Rounds, *writeRound(*row.Round, g.Setup))
	}
	for _, rev := range g.Log {
		change := fileChange{Row: rev.Key, Before: rev.Before, At: rev.At, Restores: rev.Restores, Phone: writePhone(rev.Phone)}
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
