package intake

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// A scoresheet is read in steps, each with its file:
//
//	text.go, workbook.go            split it into cells (typed.go and namedscores.go lay out typed lines)
//	parts.go                        cuts a worksheet into parts with one row of names each
//	columns.go, rows.go, starts.go  guess the roles that the player has not chosen
//	reading.go, sheetgame.go        make games by those roles
//	slips.go, standings.go          check the sums
//	leftovers.go                    points out what was not used

// Numbers says what a scoresheet's numbers are.
type Numbers string

// The two ways to keep a scoresheet.
const (
	RoundPoints   Numbers = "points"
	RunningTotals Numbers = "totals"
)

// sheetReader is what the parts of one file share.
type sheetReader struct {
	options Options
	// checkers take a while to build, and every guess needs one.
	checkers map[checkerKey]scoring.Checker
}

type checkerKey struct {
	rules   scoring.Rules
	dealtIn int
}

func (s *sheetReader) checkerFor(seating scoring.Seating) scoring.Checker {
	key := checkerKey{seating.Rules, seating.NumberDealtIn()}
	if _, built := s.checkers[key]; !built {
		s.checkers[key] = key.rules.Checker(key.dealtIn)
	}
	return s.checkers[key]
}

// choicesFor is how to read the game that starts at a row: by its own choices, the file's, or what the sheet itself says.
func (p part) choicesFor(row, players int) Choices {
	choices := Choices{Numbers: p.options.Numbers, Rules: p.options.Rules, Date: p.options.Date, Stop: p.options.Stop}
	if p.options.DealFor != 0 && p.options.DealFor != players {
		choices.Rules = withoutDeal(choices.Rules)
	}
	if own, chosen := p.options.Games[p.rowKey(row)]; chosen {
		choices.Numbers = cmp.Or(own.Numbers, choices.Numbers)
		if own.Rules != nil {
			choices.Rules = own.Rules
		}
	}
	return p.own.fillIn(choices)
}

// chosenNumbers is empty if the part's numbers are to be worked out.
func (p part) chosenNumbers() Numbers { return p.choicesFor(max(p.names, 0), 0).Numbers }

func withoutDeal(rules map[string]string) map[string]string {
	rules = maps.Clone(rules)
	for _, s := range (scoring.Rules{}).Settings() {
		if s.IsDeal() || s.Name == scoring.PlayingRule {
			delete(rules, s.Name)
		}
	}
	return rules
}

// readScoresheets gives the file's Grids even with an error, so that the player can overrule the reading.
func readScoresheets(worksheets []grid, options Options) (File, error) {
	reader := &sheetReader{options: options, checkers: map[checkerKey]scoring.Checker{}}
	var sheets []worksheet
	for i, cells := range worksheets {
		if len(cells) > 0 {
			sheets = append(sheets, reader.readWorksheet(i+1, cells))
		}
	}
	readSummaries(sheets)
	var file File
	var failure error
	for _, sheet := range sheets {
		if len(worksheets) == 1 {
			sheet.number = 0
		}
		failure = cmp.Or(failure, file.addWorksheet(sheet.number, sheet.readings))
	}
	switch {
	case failure == nil && file.Games == nil:
		failure = archive.Problem{Cause: archive.NoScores}
	case len(file.Games) > limits.Games:
		failure = archive.Problem{Cause: archive.TooManyGames}
	}
	if where, ok := errors.AsType[archive.GameError](failure); ok && len(file.Games) == 0 && len(file.Grids) == 1 {
		where.Game = 0
		failure = where
	}
	if failure != nil {
		return File{Grids: file.Grids}, failure
	}
	return file, nil
}

// worksheet has a reading of each of its parts. Those of the other direction are there unless the direction is known.
type worksheet struct {
	number           int
	readings, turned []*reading
}

// readWorksheet tries the names both across and down, and prefers the direction that explains more numbers.
func (s *sheetReader) readWorksheet(number int, cells grid) worksheet {
	whole := part{sheetReader: s, worksheet: number, direction: Across, rows: cells}
	if own, found := whole.asOwnSheet(); found {
		return worksheet{number: number, readings: []*reading{own.settle()}}
	}
	turned := whole
	turned.direction, turned.rows = Down, cells.turned()
	switch s.options.Directions[number] {
	case Across:
		return worksheet{number: number, readings: whole.readParts()}
	case Down:
		return worksheet{number: number, readings: turned.readParts()}
	}
	across, down := whole.readParts(), turned.readParts()
	if worthOf(down).beats(worthOf(across)) {
		return worksheet{number, down, across}
	}
	return worksheet{number, across, down}
}

func (p part) readParts() []*reading {
	var readings []*reading
	for _, part := range p.cut() {
		readings = append(readings, part.settle())
	}
	return readings
}

// worth is what speaks for reading a worksheet in one direction.
type worth struct {
	numbersExplained, namesWithDigits, mostPlayers int
}

func worthOf(readings []*reading) worth {
	var w worth
	for _, r := range readings {
		for _, g := range r.games {
			if g.notes.FinalOnly && r.err == nil {
				w.numbersExplained += len(g.totals)
			}
		}
		if r.convinces() {
			w.numbersExplained += max(r.legal, 1) * len(r.seats)
		}
		w.namesWithDigits += countOf(namesOf(r.seats), hasDigits)
		w.mostPlayers = max(w.mostPlayers, len(r.seats))
	}
	return w
}

// beats can settle a cabin book, which reads as well either way, by names such as "Easter 2010".
func (w worth) beats(other worth) bool {
	byNames := other.namesWithDigits - w.namesWithDigits
	if w.numbersExplained == 0 {
		byNames = 0
	}
	return cmp.Or(w.numbersExplained-other.numbersExplained, byNames, w.mostPlayers-other.mostPlayers) > 0
}

// addWorksheet goes on after an error, and returns the first.
func (f *File) addWorksheet(number int, readings []*reading) (failure error) {
	var unused []cell
	day := ""
	for _, r := range readings {
		day = r.findDates(day)
		if err := f.addGames(r); err != nil && failure == nil {
			where, _ := errors.AsType[archive.GameError](err)
			where.Game, where.Err = len(f.Games)+1, cmp.Or(where.Err, err)
			failure = where
		}
		shown, cells := r.account()
		f.Grids, unused = append(f.Grids, shown), append(unused, cells...)
	}
	f.Leftovers = append(f.Leftovers, leftoversOf(number, unused)...)
	return failure
}

func (f *File) addGames(r *reading) error {
	hasRows := slices.ContainsFunc(r.roles, func(role Role) bool { return slices.Contains([]Role{Round, FirstRound, Final, Adjustment}, role) })
	if !hasRows && r.own == nil {
		return nil
	}
	for _, g := range r.games {
		if where, ok := errors.AsType[archive.GameError](r.err); r.err != nil && (!ok || where.Key == g.notes.Key) {
			break
		}
		if len(g.rounds) == 0 && len(r.games) > 1 {
			continue
		}
		r.explainSuspects(g)
		read, err := g.answered(r.options)
		if err != nil {
			return archive.GameError{Names: g.setup.Names(), Key: g.notes.Key, Err: err}
		}
		f.Games, f.Sheets = append(f.Games, read), append(f.Sheets, g.notes)
		f.Undated = append(f.Undated, g.setup.Date == "")
	}
	return r.err
}

// answered gives the game with the player's answers on its date and its end. Its ID is that of the game as the sheet
// has it, so that the sheet is known again without the answers.
func (g *sheetGame) answered(options Options) (game.Game, error) {
	asWritten := archive.Compose(g.setup, g.rounds, options.Now)
	g.notes.FallsShort = !asWritten.Sheet().Over()
	setup, answers := g.setup, options.Games[g.notes.Key]
	setup.Date = cmp.Or(answers.Date, setup.Date)
	if g.notes.FallsShort {
		setup.Stop = answers.Stop
		isOld := answers.Date != "" && answers.Date < game.TonightAt(options.Now).Name
		if isOld && !answers.PlaysOn {
			setup.Stop = cmp.Or(answers.Stop, scoring.StopFinished)
		}
	}
	read := game.Compose(archive.Dated(setup, options.Now), g.rounds, options.Now)
	read.FileID = asWritten.FileID
	return read, read.Check()
}
