package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
)

// This file finds when each game on a worksheet was played.

var (
	// fileDateLabel matches the words beside the date of the file itself, which is not that of a game.
	fileDateLabel = regexp.MustCompile(`(?i)\b(printed|print date|updated|modified|edited|saved|exported|created|generated|copied|scanned|` +
		`utskrift|utskrevet|skrevet ut|renskrevet|oppdatert|endret|lagret|eksportert|opprettet|generert|kopiert|skannet)`)
	playedLabel = regexp.MustCompile(`(?i)\b(spilt|played|dato|date)\b`)
	anyMonth    = strings.Join(slices.Concat(game.MonthNames[:]...), "|")
	// timeWithNoYear takes "Påsken 98", "mars 04", "24. desember" and "24.12.".
	timeWithNoYear = regexp.MustCompile(`(?i)(påske|pinse|jul|nyttår|vår|sommer|høst|vinter|easter|christmas|spring|summer|autumn|winter)\pL* ['’-]?\d\d\b|` +
		`\b(` + anyMonth + `) ['’-]?\d\d\b|\b\d\d?\.? (` + anyMonth + `)\b|\b\d\d?\.\d\d?\.`)
)

// PlayedOn is what a sheet says of when a game was played.
type PlayedOn struct {
	// Day is empty unless the sheet settles it.
	Day string
	// Written is what it has instead, such as "Påsken 2003" or "4/12/2019". It is empty if the sheet says nothing.
	Written string
	// Days are those that Written could mean. If it has only a year, NewYear is the first day of that.
	Days    []string
	NewYear string
}

// markFileDates finds dates such as "Printed 3.1.2024", also where the word has a cell to itself.
func (g grid) markFileDates() {
	for _, row := range g {
		before := cell{}
		for column, c := range row {
			if c.isWords && c.hasDigits() {
				row[column].isFileDate = fileDateLabel.MatchString(c.text) || !before.hasDigits() && fileDateLabel.MatchString(before.text)
			}
			before = cmp.Or(c, before)
		}
	}
}

func (c cell) namesADay() bool { return c.day != "" && !c.isFileDate }

// namesATime is true of a day, and of anything vaguer.
func (c cell) namesATime() bool {
	if !c.hasDigits() || c.isFileDate {
		return false
	}
	return c.day != "" || c.serialDay() != "" || len(yearsIn(c.text)) > 0 || slashed.MatchString(c.text) || timeWithNoYear.MatchString(c.text)
}

// yearsIn finds the years in a text, also where they touch a word, as in "Påske2003".
func yearsIn(text string) []string {
	return slices.DeleteFunc(digits.FindAllString(text, -1), func(number string) bool {
		return len(number) != 4 || number < "1900" || number > "2099"
	})
}

// serialDay is the day that a number may be: 20191224, or 43823 in a date cell that has lost its format.
func (c cell) serialDay() string {
	if day, err := time.Parse("20060102", c.text); err == nil && len(yearsIn(c.text[:4])) > 0 {
		return day.Format(time.DateOnly)
	}
	const in1950, in2050 = 18_264, 54_789
	if !c.isNumber || c.number < in1950 || c.number >= in2050 {
		return ""
	}
	dayZero := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	return dayZero.AddDate(0, 0, c.number).Format(time.DateOnly)
}

// onlyDay is the day that some cells name, if they name one and no other.
func onlyDay(cells []cell) string {
	found := ""
	for _, c := range cells {
		if !c.namesADay() {
			continue
		}
		if found != "" && c.day != found {
			return ""
		}
		found = c.day
	}
	return found
}

// playedOn settles a game's date. A day in the past is taken as it is. With no day, or one in the future such as
// 24.12.48, it lists what the cells could mean, for the player to choose.
func (s *sheetReader) playedOn(day string, cells []cell) PlayedOn {
	const mostQuoted = 3
	today := s.options.Now.Format(time.DateOnly)
	if day != "" && day <= today {
		return PlayedOn{Day: day}
	}
	var when PlayedOn
	var written []string
	for _, c := range cells[:min(len(cells), mostQuoted)] {
		written = append(written, c.text)
		european, american := slashedDays(c.text)
		for _, day := range []string{cmp.Or(c.day, european, c.serialDay()), cmp.Or(c.day, american)} {
			if day > today && len(yearsIn(c.text)) == 0 {
				day = aCenturyBefore(day)
			}
			if day != "" && day <= today && !slices.Contains(when.Days, day) {
				when.Days = append(when.Days, day)
			}
		}
	}
	when.Written = strings.Join(slices.Compact(written), ", ")
	if years := yearsIn(when.Written); len(years) == 1 && when.Days == nil && years[0] <= today {
		when.NewYear = years[0] + "-01-01"
	}
	return when
}

func aCenturyBefore(day string) string {
	year, _ := strconv.Atoi(day[:4]) // dayOf wrote it
	return strconv.Itoa(year-100) + day[4:]
}

// playedOnByName reads the name of a worksheet.
func (s *sheetReader) playedOnByName(name cell) PlayedOn {
	if !name.namesATime() || fileDateLabel.MatchString(name.text) {
		return PlayedOn{}
	}
	return s.playedOn(name.day, []cell{name})
}

// findDates gives each game the day that is written over or beside its start, or else the only one among its rows.
// A game with nothing written was played with the game before it, which is passed in and returned.
// For the first game on a worksheet, that is what the worksheet's name says.
func (r *reading) findDates(byName, before PlayedOn) PlayedOn {
	top := 0
	games := slices.DeleteFunc(slices.Clone(r.games), func(g *sheetGame) bool { return g.rounds == nil })
	for n, g := range games {
		end := g.lastRow + 1
		if n == len(games)-1 {
			end = len(r.rows)
		}
		start := g.rowOf[0] + 1
		// Further down, a date among other words may be about anything: "Fra bestemor 3.1.2024".
		anywhere := slices.DeleteFunc(r.datesIn(top, end), func(c cell) bool { return !c.isDate && !playedLabel.MatchString(c.text) })
		day := cmp.Or(onlyDay(r.datesIn(start-1, start)), onlyDay(r.datesIn(top, start)), onlyDay(anywhere))
		when := r.playedOn(day, r.timesIn(g, top, end))
		switch {
		case when.Day == "" && when.Written == "":
			when = before
		case when.NewYear != "" && strings.HasPrefix(byName.Day, when.NewYear[:4]): // "Jul 2019" on the worksheet "24.12.2019"
			when = byName
		}
		g.notes.PlayedOn = when
		g.setup.Date = cmp.Or(g.setup.Date, when.Day)
		r.useDate(when.Day, top, end)
		top, before = end, when
	}
	return before
}

// timesIn lists the cells that say something of when a game was played.
func (r *reading) timesIn(g *sheetGame, top, end int) []cell {
	if r.own != nil {
		return nil
	}
	var times []cell
	for i := top; i < end; i++ {
		isTitle := r.roles[i] == Ignored || r.roles[i] == Date
		for column, c := range r.rows[i] {
			isPlayers := !isTitle && r.seatAt(column) >= 0
			if c.namesATime() && !isPlayers && !r.isRemark(i, column) && !r.isSetAside(i, column) {
				times = append(times, c)
			}
		}
	}
	if times != nil || !g.notes.FinalOnly {
		return times
	}
	// A line in a cabin book may name its day in words of its own, such as "Christmas Eve".
	return slices.DeleteFunc(slices.Clone(g.last.margin), func(c cell) bool {
		return c.isLabel || c.isFileDate || !c.hasDigits() && c.text != g.last.label
	})
}

// isRemark is true of a note after a round's points, which may name any time: "Som i 1998".
func (r *reading) isRemark(i, column int) bool {
	if r.roles[i] != Round || r.columns[column] != Note || column < r.seats[0].columns()[0] {
		return false
	}
	text := r.rows[i][column].text
	return !playedLabel.MatchString(r.heading()[column].text) && slashed.FindString(text) != text
}

// isSetAside reports whether the player has given a cell's row or column a role that rules out a date.
func (r *reading) isSetAside(i, column int) bool {
	if r.roles[i] == Date {
		return false
	}
	return r.chosenRow(i) == Ignored || r.chosenColumn(column) == Ignored || r.chosenColumn(column) == Note
}

// useDate marks the cells that name a game's day as used, from row top up to row end.
func (r *reading) useDate(day string, top, end int) {
	for i := top; i < end; i++ {
		for column, c := range r.rows[i] {
			if c.day == day && r.holdsDate(i, column) {
				r.used[[2]int{i, column}] = true
			}
		}
	}
}

func (r *reading) datesIn(top, end int) []cell {
	var dates []cell
	for i := top; i < end; i++ {
		for column, c := range r.rows[i] {
			if r.holdsDate(i, column) {
				c.isFileDate = false // the player has made its row a date
				dates = append(dates, c)
			}
		}
	}
	return dates
}

func (r *reading) holdsDate(i, column int) bool {
	c := r.rows[i][column]
	if c.day == "" || r.own != nil || r.roles[i] == Ignored || r.isSetAside(i, column) {
		return false
	}
	if c.isFileDate {
		return r.chosenRow(i) == Date
	}
	return r.roles[i] == Date || r.roles[i] == Names || r.columns[column] != Ignored
}
