package importer

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// Options says how to read a scoresheet. For a game file or a whole table's spreadsheet, only Now and Pasted are used.
type Options struct {
	// Now is the time of the import, in the player's zone. A game with no date gets that of its evening.
	Now time.Time
	// Pasted is set for text from a form, which is UTF-8 already.
	Pasted bool
	// Numbers is worked out if it is empty.
	Numbers Numbers
	// Rules are by name, as for scoring.ParseRules.
	Rules map[string]string
	// DealFor limits the deal in Rules to the games with that many players. With 0, it holds for all.
	DealFor int
	Date    string
	// YearIsEnough puts a game that has only a year on the first day of it.
	YearIsEnough bool
	// Stop says how to end the games whose sheet stops before anyone has won. It can also be StillPlaying.
	Stop scoring.Stop
	// Games overrules those above for single games, by SheetNotes.Key.
	Games map[string]Choices
	// Roles overrules the guess at a row or a column, by its key in a Grid. Directions does so for a worksheet.
	Roles      map[string]Role
	Directions map[int]Direction
}

// Choices are the Options that one game can have for itself.
type Choices struct {
	Numbers Numbers
	Rules   map[string]string
	Date    string
	Stop    scoring.Stop
	// Target answers "how many points did you play to?". It is ignored if Rules is set.
	Target string
}

// File is what was understood of a file.
type File struct {
	history.Collection
	// Undated says for each game whether the file gave no date, whatever the game's own Choices say.
	Undated []bool
	// Sheets has an entry for each game of a scoresheet, and is nil for a game file and for a whole table's spreadsheet,
	// which leave nothing to guess. IsTableSheet tells those two apart.
	Sheets       []SheetNotes
	IsTableSheet bool
	// Grids is every cell of a scoresheet with its role, and Leftovers the numbers that were not used.
	Grids     []Grid
	Leftovers []Leftover
	// LogsLeftOut counts the games whose change log did not lead to their rounds, as after editing by hand.
	LogsLeftOut int
	// NotUnicode is set for a file that was read as Windows-1252, so that its letters may be wrong.
	NotUnicode bool
}

// SheetNotes says how a scoresheet was read.
type SheetNotes struct {
	Numbers   Numbers
	WrongSums []gamefile.WrongSum
	// Fixes lists, by the position of a row that cannot be right, the changes of one number that would make it legal.
	// The likeliest is first.
	Fixes map[int][]Fix
	// Key is the game's name in Options.Games.
	Key string
	// SharesColumns is set for a game under the names of an earlier one, whose Numbers it then has too.
	SharesColumns bool
	// StartIsGuessed is set for a game that could also be the rest of the one before it.
	StartIsGuessed bool
	// GapBefore is the position of the first round that stands after a gap and could start another game, or 0.
	// GapKey is that round's name in Options.Roles.
	GapBefore int
	GapKey    string
	// FinalOnly is set for a game of which only the totals were kept.
	FinalOnly bool
	// FallsShort is set if the sheet stops before the game's end, whatever the game's own Choices say.
	FallsShort bool
	// IsOwn is set for a sheet that we wrote.
	IsOwn    bool
	PlayedOn PlayedOn
	// Unanswered lists the questions that the sheet leaves open and the Options do not settle.
	Unanswered []refusal.Code
}

// hasUnsureBounds reports whether a game could be the rest of the one before it, or could be two.
func (n SheetNotes) hasUnsureBounds() bool { return n.StartIsGuessed || n.GapBefore > 0 }

// Notes is empty for a game in a game file.
func (f File) Notes(index int) SheetNotes {
	if f.Sheets == nil {
		return SheetNotes{}
	}
	return f.Sheets[index]
}

// HasFindings reports whether a game has a suspect row or a wrong sum.
func (f File) HasFindings(index int) bool {
	return f.Notes(index).WrongSums != nil || len(f.Games[index].Sheet().Suspicions()) > 0
}

// AllClear reports whether every row of a game on a scoresheet was checked and found right, and the file has no unused
// number.
func (f File) AllClear(index int) bool {
	if f.Sheets == nil || f.Sheets[index].FinalOnly || f.Leftovers != nil || f.HasFindings(index) {
		return false
	}
	if f.Sheets[index].hasUnsureBounds() || f.Notes(min(index+1, len(f.Games)-1)).StartIsGuessed {
		return false
	}
	return len(f.Games[index].Sheet().Counted()) == len(f.Games[index].Rows)
}

// Read reads a game file, or a scoresheet as text or xlsx. The games have been checked, and have FileIDs.
//
// The error is a refusal, which may be wrapped in a gamefile.GameError that says where it is. With an error, the File
// has only Grids, and those only if it could be split into cells.
func Read(data []byte, workbooks WorkbookReader, options Options) (File, error) {
	for _, choices := range append(slices.Collect(maps.Values(options.Games)), Choices{Numbers: options.Numbers}) {
		if choices.Numbers != "" && choices.Numbers != RoundPoints && choices.Numbers != RunningTotals {
			return File{}, refusal.Error{Code: gamefile.BadValue, Text: string(choices.Numbers)}
		}
	}
	file, err := readAnyKind(data, workbooks, options)
	if err != nil {
		return file, err
	}
	if err := makeIDsUnique(file.Games); err != nil {
		return File{}, err
	}
	if err := checkBinIDs(file.Collection); err != nil {
		return File{}, err
	}
	return file, nil
}

// makeIDsUnique numbers the games that have the same content and no ID. They are separate games, and get the
// same IDs the next time that the file is read. An ID that the file itself gives twice is refused.
func makeIDsUnique(games []game.Game) error {
	seen := map[string]int{}
	for i, g := range games {
		seen[g.FileID]++
		if seen[g.FileID] == 1 {
			continue
		}
		if !history.IsContentID(g.FileID) {
			return gamefile.GameError{Game: i + 1, Err: refusal.Error{Code: gamefile.IDTwice, Text: g.FileID}}
		}
		games[i].FileID += "-" + strconv.Itoa(seen[g.FileID])
	}
	return nil
}

// checkBinIDs refuses a game in the bin that has the ID of another game.
func checkBinIDs(c history.Collection) error {
	seen := map[string]bool{}
	for _, g := range c.Games {
		seen[g.FileID] = true
	}
	for i, g := range c.Bin {
		if seen[g.FileID] {
			return gamefile.FieldError{Field: "bin", Item: i + 1, Err: refusal.Error{Code: gamefile.IDTwice, Text: g.FileID}}
		}
		seen[g.FileID] = true
	}
	return nil
}

func readAnyKind(data []byte, workbooks WorkbookReader, options Options) (File, error) {
	if options.Pasted {
		return readText(bytes.TrimPrefix(data, []byte("\ufeff")), options)
	}
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		tabs, err := splitWorkbook(workbooks, data)
		if err != nil {
			return File{}, err
		}
		return readScoresheets(tabs, options)
	}
	text, isUnicode, err := decode(data)
	if err != nil {
		return File{}, gamefile.UnknownFormat
	}
	file, err := readText(text, options)
	file.NotUnicode = !isUnicode
	return file, err
}

func readText(text []byte, options Options) (File, error) {
	start := bytes.TrimSpace(text)
	switch {
	case bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte("%PDF")):
		return File{}, gamefile.UnknownFormat
	case len(start) == 0:
		return File{}, gamefile.EmptyFile
	case start[0] == '{' || bytes.Contains(start[:min(len(start), 200)], []byte(`"format"`)):
		read, err := gamefile.ReadJSON(text, options.Now)
		return File{Collection: read.Collection, Undated: read.Undated, LogsLeftOut: read.LogsLeftOut}, err
	}
	return readTextSheet(string(text), options)
}

// readTextSheet refuses lines that do not line up, until the player has looked at the grid and chosen a role.
func readTextSheet(text string, options Options) (File, error) {
	split, uneven := splitText(text)
	if split == nil {
		return File{}, uneven
	}
	file, err := readScoresheets([]tab{*split}, options)
	if uneven != nil && len(options.Roles) == 0 {
		return File{Grids: file.Grids}, uneven
	}
	return file, err
}
