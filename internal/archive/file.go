package archive

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Options says how to read a scoresheet. A game file speaks for itself, and takes only Now.
type Options struct {
	// Now is the time of the import, in the player's zone. A game with no date gets that of its evening.
	Now time.Time
	// Numbers is worked out if it is empty.
	Numbers Numbers
	// Rules are by name, as for scoring.ParseRules.
	Rules map[string]string
	Date  string
	Stop  scoring.Stop
}

// File is what was understood of a file.
type File struct {
	game.Collection
	// Sheets has an entry for each game of a scoresheet, and is nil for a game file.
	Sheets []SheetNotes
	// LogsLeftOut counts the games whose change log did not lead to their rounds, as after editing by hand.
	LogsLeftOut int
}

// SheetNotes says how a scoresheet was read.
type SheetNotes struct {
	Numbers Numbers
	Slips   []SumSlip
}

// Read reads a game file, or a scoresheet as text or xlsx. The games have been checked, and have FileIDs.
// The error is a Problem, a game.Refusal, a scoring.Problem, or a GameError around one of them.
func Read(data []byte, workbooks WorkbookReader, options Options) (File, error) {
	if options.Numbers != "" && options.Numbers != RoundPoints && options.Numbers != RunningTotals {
		return File{}, Problem{Cause: BadValue, Text: string(options.Numbers)}
	}
	file, err := readAnyKind(data, workbooks, options)
	if err != nil {
		return File{}, err
	}
	if err := makeIDsUnique(file.Games); err != nil {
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
		if !game.IsContentID(g.FileID) {
			return GameError{Game: i + 1, Err: Problem{Cause: IDTwice, Text: g.FileID}}
		}
		games[i].FileID += "-" + strconv.Itoa(seen[g.FileID])
	}
	return nil
}

func readAnyKind(data []byte, workbooks WorkbookReader, options Options) (File, error) {
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		grids, err := splitWorkbook(workbooks, data)
		if err != nil {
			return File{}, err
		}
		return readScoresheets(grids, options)
	}
	text, err := decode(data)
	start := bytes.TrimSpace(text)
	switch {
	case err != nil || bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte("%PDF")):
		return File{}, Problem{Cause: UnknownFormat}
	case len(start) == 0:
		return File{}, Problem{Cause: EmptyFile}
	case start[0] == '{' || bytes.Contains(start[:min(len(start), 200)], []byte(`"format"`)):
		return readGameFile(text, options.Now)
	}
	g, err := splitText(text)
	if err != nil {
		return File{}, err
	}
	return readScoresheets([]grid{g}, options)
}

// readScoresheets makes a game of each grid that has scores.
func readScoresheets(grids []grid, options Options) (File, error) {
	var file File
	for _, g := range grids {
		r, err := readScoresheet(g, options)
		if errors.Is(err, NoScores) {
			continue
		}
		row := 0
		if err == nil {
			row, err = r.check(options.Now)
		}
		if err != nil {
			failure := GameError{Row: row, Names: r.setup.Names(), Err: err}
			if len(grids) > 1 {
				failure.Game = len(file.Games) + 1
			}
			return File{}, failure
		}
		file.Games = append(file.Games, compose(r.setup, r.rounds, options.Now))
		file.Sheets = append(file.Sheets, SheetNotes{r.numbers, r.slips})
	}
	if file.Games == nil {
		return file, Problem{Cause: NoScores}
	}
	return file, nil
}

func (r reading) check(now time.Time) (row int, err error) {
	seating := r.setup.Start()
	for i, round := range r.rounds {
		if err := cmp.Or(seating.Check(round), game.CheckNote(round.Note)); err != nil {
			return i + 1, err
		}
		seating = seating.After(round)
	}
	return 0, dated(r.setup, now).Check()
}

func dated(setup game.Setup, now time.Time) game.Setup {
	setup.Date = cmp.Or(setup.Date, game.TonightAt(now).Name)
	return setup
}

// compose takes the ID before a missing date is filled in, so that the file is recognised on another day too.
func compose(setup game.Setup, rounds []scoring.Round, now time.Time) game.Game {
	g := game.Compose(dated(setup, now), rounds, now)
	undated := g
	undated.Date = setup.Date
	g.FileID = undated.ContentID()
	return g
}
