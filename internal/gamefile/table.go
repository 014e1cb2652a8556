package gamefile

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// fileTable is in the export of a whole table. A new field needs no new version, since every release ignores one that
// it does not know here. The lists that can be long are read item by item.
type fileTable struct {
	Name    string          `json:"name,omitempty"`
	Players json.RawMessage `json:"players,omitempty"`
	Retired []string        `json:"retired,omitempty"`
	// Colours is by name.
	Colours     map[string]int  `json:"colours,omitempty"`
	Spellings   json.RawMessage `json:"spellings,omitempty"`
	Renames     json.RawMessage `json:"renames,omitempty"`
	Seasons     json.RawMessage `json:"seasons,omitempty"`
	Tournaments json.RawMessage `json:"tournaments,omitempty"`
}

type fileSpelling struct {
	Spelling string `json:"spelling"`
	Player   string `json:"player"`
}

// fileRename has either Player or Phone, by the name that it has now.
type fileRename struct {
	Player string     `json:"player,omitempty"`
	Phone  *filePhone `json:"phone,omitempty"`
	From   string     `json:"from"`
	To     string     `json:"to"`
	At     time.Time  `json:"at"`
	By     filePhone  `json:"by"`
}

// longestSpelling is in bytes. A spelling is folded, which can make it longer than a name.
const longestSpelling = 12 * limits.Name

func writeTable(c history.Collection) fileTable {
	var spellings []fileSpelling
	for _, key := range slices.Sorted(maps.Keys(c.Remembered)) {
		if key != "" && len(key) <= longestSpelling {
			spellings = append(spellings, fileSpelling{key, c.Remembered[key].Name})
		}
	}
	var renames []fileRename
	for _, change := range c.Renames {
		out := fileRename{Player: change.Player, From: change.From, To: change.To, At: change.At, By: writePhone(change.By)}
		if change.Player == "" {
			out.Phone = new(writePhone(change.Phone))
		}
		renames = append(renames, out)
	}
	return fileTable{
		Name: c.TableName, Players: writeList(c.Players, len(c.Players)), Retired: c.Retired, Colours: c.Colours,
		Spellings: writeList(spellings, limits.NamesInFile), Renames: writeList(renames, limits.NamesInFile), Seasons: writeSeasons(c),
		Tournaments: writeTournaments(c),
	}
}

// writeList encodes as many of the last items as an import reads. A nil list is left out.
func writeList[T any](items []T, limit int) json.RawMessage {
	if items == nil {
		return nil
	}
	raw, _ := json.Marshal(items[max(len(items)-limit, 0):]) // plain data cannot fail
	return raw
}

func readTable(in fileTable) (history.Collection, error) {
	c := history.Collection{TableName: tables.Tidy(in.Name), Retired: in.Retired, Colours: in.Colours, Remembered: history.Spellings{}}
	var playersErr, renamesErr, seasonsErr, tournamentsErr error
	c.Players, playersErr = readEach("players", in.Players, limits.NamesInFile, readName)
	c.Renames, renamesErr = readEach("renames", in.Renames, limits.NamesInFile, readRename)
	c.Seasons, seasonsErr = readSeasons(in.Seasons)
	c.Tournaments, tournamentsErr = readTournaments(in.Tournaments)
	spellings, spellingsErr := readEach("spellings", in.Spellings, limits.NamesInFile, readSpelling)
	for _, s := range spellings {
		c.Remembered[s.Spelling] = tables.Player{Name: s.Player}
	}
	if err := tables.CheckNames(c.Players...); err != nil {
		playersErr = FieldError{Field: "players", Err: err}
	}
	return c, cmp.Or(tables.CheckLabel(c.TableName), playersErr, spellingsErr, renamesErr, seasonsErr, tournamentsErr)
}

func readName(name string) (string, error) {
	name = tables.Tidy(name)
	return name, tables.CheckNames(name)
}

func readSpelling(in fileSpelling) (fileSpelling, error) {
	read := fileSpelling{Spelling: tables.Fold(in.Spelling), Player: tables.Tidy(in.Player)}
	switch {
	case read.Spelling == "":
		return read, refusal.Error{Code: MissingField, Text: "spelling"}
	case read.Player == "":
		return read, refusal.Error{Code: MissingField, Text: "player"}
	case len(read.Spelling) > longestSpelling:
		return read, refusal.Error{Code: tables.NameTooLong, Text: read.Spelling}
	}
	return read, tables.CheckNames(read.Player)
}

func readRename(in fileRename) (history.NameChange, error) {
	change := history.NameChange{Player: tables.Tidy(in.Player), From: tables.Tidy(in.From), To: tables.Tidy(in.To), At: in.At.UTC()}
	var subjectErr, byErr error
	switch {
	case change.Player != "" && in.Phone != nil:
		subjectErr = refusal.Error{Code: StrayField, Text: "phone"}
	case change.Player != "":
		subjectErr = cmp.Or(tables.CheckNames(change.Player), tables.CheckNames(change.From), tables.CheckNames(change.To))
	case in.Phone != nil:
		change.Phone, subjectErr = readPhone(*in.Phone)
	default:
		subjectErr = refusal.Error{Code: MissingField, Text: "player"}
	}
	change.By, byErr = readPhone(in.By)
	return change, cmp.Or(subjectErr, byErr, tables.CheckLabel(change.From), tables.CheckLabel(change.To), checkTime(in.At))
}
