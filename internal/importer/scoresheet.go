package importer

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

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

func newSheetReader(options Options) *sheetReader {
	return &sheetReader{options: options, checkers: map[checkerKey]scoring.Checker{}}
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
	choices := Choices{Numbers: p.options.Numbers, Rules: p.options.Rules, Date: p.options.Date}
	if p.options.DealFor != 0 && p.options.DealFor != players {
		choices.Rules = withoutDeal(choices.Rules)
	}
	if own, chosen := p.options.Games[p.rowKey(row)]; chosen {
		choices.Numbers = cmp.Or(own.Numbers, choices.Numbers)
		if own.Rules != nil {
			choices.Rules = own.Rules
		} else if own.Target != "" {
			choices.Rules = withTarget(choices.Rules, own.Target)
		}
	}
	return p.own.fillIn(choices)
}

// chosenNumbers returns whether the numbers are known to be points or running totals. It is empty if that must be
// worked out.
func (p part) chosenNumbers() Numbers { return p.choicesFor(max(p.names, 0), 0).Numbers }

// targetRule is the name of the points that win a game.
const targetRule = "target"

func withTarget(rules map[string]string, target string) map[string]string {
	with := map[string]string{}
	maps.Copy(with, rules)
	with[targetRule] = target
	return with
}

func withoutDeal(rules map[string]string) map[string]string {
	rules = maps.Clone(rules)
	for _, s := range (scoring.Rules{}).Settings() {
		if s.IsDeal() || s.Name == scoring.PlayingRule {
			delete(rules, s.Name)
		}
	}
	return rules
}

// readScoresheets reads the games on each worksheet. It returns the file's Grids even with an error, so that the player
// can overrule the reading.
func readScoresheets(tabs []tab, options Options) (File, error) {
	if slices.ContainsFunc(tabs, func(t tab) bool { return t.table != nil }) {
		return readTableSheets(tabs, options)
	}
	reader := newSheetReader(options)
	var sheets []worksheet
	for i, tab := range tabs {
		if len(tab.cells) > 0 {
			sheet := reader.readWorksheet(i+1, tab)
			sheet.byName = reader.playedOnByName(tab.name)
			sheets = append(sheets, sheet)
		}
	}
	readSummaries(sheets)
	var file File
	var failure error
	for _, sheet := range sheets {
		if len(tabs) == 1 {
			sheet.number = 0
		}
		failure = cmp.Or(failure, file.addWorksheet(sheet))
	}
	switch {
	case failure == nil && file.Games == nil:
		failure = gamefile.NoScores
	case len(file.Games) > limits.Games:
		failure = gamefile.TooManyGames
	}
	if where, ok := errors.AsType[gamefile.GameError](failure); ok && len(file.Games) == 0 && len(file.Grids) == 1 {
		where.Game = 0
		failure = where
	}
	if failure != nil {
		return File{Grids: file.Grids}, failure
	}
	return file, nil
}

// worksheet holds a reading of each part of a worksheet. Turned holds those in the other direction, unless the
// direction is known.
type worksheet struct {
	number           int
	readings, turned []*reading
	// byName is what the worksheet's name says of the date.
	byName PlayedOn
}

// readWorksheet tries the names both across and down, and prefers the direction that explains more numbers.
func (s *sheetReader) readWorksheet(number int, tab tab) worksheet {
	whole := part{sheetReader: s, worksheet: number, direction: Across, rows: tab.cells}
	// A hidden worksheet may be an old copy, or tables for the formulas. Its numbers are pointed out.
	if tab.hidden && s.options.Directions[number] == "" {
		whole.hidden, whole.names = true, -1
		return worksheet{number: number, readings: []*reading{whole.settle()}}
	}
	if own, found := whole.asOwnSheet(); found {
		return worksheet{number: number, readings: []*reading{own.settle()}}
	}
	turned := whole
	turned.direction, turned.rows = Down, tab.cells.turned()
	switch s.options.Directions[number] {
	case Across:
		return worksheet{number: number, readings: whole.readParts()}
	case Down:
		return worksheet{number: number, readings: turned.readParts()}
	}
	across, down := whole.readParts(), turned.readParts()
	if worthOf(down).beats(worthOf(across)) {
		return worksheet{number: number, readings: down, turned: across}
	}
	return worksheet{number: number, readings: across, turned: down}
}

func (p part) readParts() []*reading {
	var readings []*reading
	for _, part := range p.cut() {
		readings = append(readings, part.settle())
	}
	return readings
}

// worth is the evidence for reading a worksheet in one direction.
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

// beats reports whether one direction has better evidence than the other. A cabin book explains as many numbers either
// way, so the one with fewer digits in its names wins: "Easter 2010" is no player.
func (w worth) beats(other worth) bool {
	byNames := other.namesWithDigits - w.namesWithDigits
	if w.numbersExplained == 0 {
		byNames = 0
	}
	return cmp.Or(w.numbersExplained-other.numbersExplained, byNames, w.mostPlayers-other.mostPlayers) > 0
}

// addWorksheet adds a worksheet's games and grids to the file. It goes on after an error, and returns the first.
func (f *File) addWorksheet(sheet worksheet) (failure error) {
	var unused []cell
	when := sheet.byName
	for _, r := range sheet.readings {
		when = r.findDates(sheet.byName, when)
		if err := f.addGames(r); err != nil && failure == nil {
			failure = inGame(len(f.Games)+1, err)
		}
		shown, cells := r.account()
		f.Grids, unused = append(f.Grids, shown), append(unused, cells...)
	}
	f.Leftovers = append(f.Leftovers, leftoversOf(Leftover{Worksheet: sheet.number, Hidden: sheet.readings[0].hidden}, unused)...)
	return failure
}

func (f *File) addGames(r *reading) error {
	hasRows := slices.ContainsFunc(r.roles, func(role Role) bool { return slices.Contains([]Role{Round, FirstRound, Final, Adjustment}, role) })
	if !hasRows && r.own == nil {
		return nil
	}
	for _, g := range r.games {
		if where, ok := errors.AsType[gamefile.GameError](r.err); r.err != nil && (!ok || where.Key == g.notes.Key) {
			break
		}
		if len(g.rounds) == 0 && len(r.games) > 1 {
			continue
		}
		r.explainSuspects(g)
		read, err := g.answered(r.options)
		if err != nil {
			return gamefile.GameError{Names: g.setup.Names(), Key: g.notes.Key, Err: err}
		}
		f.Games, f.Sheets = append(f.Games, read), append(f.Sheets, g.notes)
		f.Undated = append(f.Undated, g.setup.Date == "")
	}
	return r.err
}
