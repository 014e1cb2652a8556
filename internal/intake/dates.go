package intake

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	yearFirst = regexp.MustCompile(`\b(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:[\d:.]+Z?|\b)`)
	// dayFirst takes 24.12.2019, 24.12.19, 24-12-2019 and 24/12-19.
	dayFirst = regexp.MustCompile(`\b(\d{1,2})(?:\.(\d{1,2})\.|[-/](\d{1,2})-)(\d{4}|\d\d)\b`)
	// slashed has the day first in Europe, and the month first in America.
	slashed         = regexp.MustCompile(`\b(\d{1,2})/(\d{1,2})/(\d{4}|\d\d)\b`)
	dayAndMonthName = regexp.MustCompile(`\b(\d{1,2})\.? ?(\pL{3,9})\.?,? (\d{4})\b`)
	monthNameAndDay = regexp.MustCompile(`\b(\pL{3,9})\.? (\d{1,2}),? (\d{4})\b`)

	monthNames = []string{
		"januar january", "februar february", "mars march", "april", "mai may", "juni june",
		"juli july", "august", "september", "oktober october", "november", "desember december",
	}
)

// findDate gives the day that a text names, if it can mean only one, and whether the text holds nothing else.
func findDate(text string) (day string, whole bool) {
	if m := yearFirst.FindStringSubmatch(text); m != nil {
		return dayOf(m[1], m[2], m[3], m[0] == text)
	}
	if m := dayFirst.FindStringSubmatch(text); m != nil {
		return dayOf(m[4], m[2]+m[3], m[1], m[0] == text)
	}
	if m := slashed.FindStringSubmatch(text); m != nil {
		european, american := slashedDays(text)
		if european != "" && american != "" && european != american {
			return "", false
		}
		day = max(european, american)
		return day, day != "" && m[0] == text
	}
	if m := dayAndMonthName.FindStringSubmatch(text); m != nil {
		return dayOf(m[3], monthNamed(m[2]), m[1], m[0] == text)
	}
	if m := monthNameAndDay.FindStringSubmatch(text); m != nil {
		return dayOf(m[3], monthNamed(m[1]), m[2], m[0] == text)
	}
	return "", false
}

// slashedDays reads a date with slashes both ways. A day that the calendar lacks is empty.
func slashedDays(text string) (european, american string) {
	if m := slashed.FindStringSubmatch(text); m != nil {
		european, _ = dayOf(m[3], m[2], m[1], false)
		american, _ = dayOf(m[3], m[1], m[2], false)
	}
	return european, american
}

// settleSlashedDates lets 13/04/2015 tell how to read 02/05/2015 on the same worksheet.
func (g grid) settleSlashedDates() {
	var unclear []*cell
	isEuropean, isAmerican := false, false
	for _, row := range g {
		for column, c := range row {
			if !c.isWords {
				continue
			}
			european, american := slashedDays(c.text)
			isEuropean = isEuropean || european != "" && american == ""
			isAmerican = isAmerican || american != "" && european == ""
			if c.day == "" && european != "" {
				unclear = append(unclear, &row[column])
			}
		}
	}
	if isEuropean == isAmerican {
		return
	}
	for _, c := range unclear {
		european, american := slashedDays(c.text)
		c.day, c.isDate = european, slashed.FindString(c.text) == c.text
		if isAmerican {
			c.day = american
		}
	}
}

// monthNamed takes a month's name, or the start of it. It gives "0" for any other word.
func monthNamed(word string) string {
	found := slices.IndexFunc(monthNames, func(names string) bool { return strings.Contains(" "+names, " "+strings.ToLower(word)) })
	return strconv.Itoa(found + 1)
}

// dayOf is empty for a day that the calendar lacks. A year of two digits is between 1950 and 2049.
func dayOf(year, month, day string, whole bool) (string, bool) {
	switch {
	case len(year) == 2 && year < "50":
		year = "20" + year
	case len(year) == 2:
		year = "19" + year
	}
	found, err := time.Parse("2006-1-2", fmt.Sprintf("%s-%s-%s", year, month, day))
	if err != nil {
		return "", false
	}
	return found.Format(time.DateOnly), whole
}

// onlyDay is the day that some cells name, if they name one and no other.
func onlyDay(cells []cell) string {
	found := ""
	for _, c := range cells {
		if c.day != "" && found != "" && c.day != found {
			return ""
		}
		found = max(found, c.day)
	}
	return found
}

// findDates gives each game the day that is written over or beside its start, or else the only one among its rows.
// A game with none has that of the game before it, which is passed in and returned.
func (r *reading) findDates(before string) string {
	top := 0
	games := slices.DeleteFunc(slices.Clone(r.games), func(g *sheetGame) bool { return g.rounds == nil })
	for n, g := range games {
		end := g.lastRow + 1
		if n == len(games)-1 {
			end = len(r.rows)
		}
		start := g.rowOf[0] + 1
		day := cmp.Or(onlyDay(r.datesIn(start-1, start)), onlyDay(r.datesIn(top, start)), onlyDay(r.datesIn(top, end)))
		// A line in a cabin book may name its day in words of its own, such as "Christmas Eve".
		namesAnotherDay := g.notes.FinalOnly && slices.ContainsFunc(g.last.margin, func(c cell) bool {
			return !c.isLabel && (c.hasDigits() || c.text == g.last.label)
		})
		namesAYear := slices.ContainsFunc(r.rows[start-1], cell.isYear)
		if day == "" && r.datesIn(top, end) == nil && !namesAnotherDay && !namesAYear {
			day = before
		}
		g.setup.Date = cmp.Or(g.setup.Date, day)
		r.useDate(day, top, end)
		top, before = end, day
	}
	return before
}

// useDate accounts for the cells that name a day in some rows.
func (r *reading) useDate(day string, top, end int) {
	for i := top; i < end; i++ {
		for column, c := range r.rows[i] {
			if c.day != "" && c.day == day && r.mayHoldDate(i, column) {
				r.used[[2]int{i, column}] = true
			}
		}
	}
}

func (r *reading) datesIn(top, end int) []cell {
	var dates []cell
	for i := top; i < end; i++ {
		for column, c := range r.rows[i] {
			if c.day != "" && r.mayHoldDate(i, column) {
				dates = append(dates, c)
			}
		}
	}
	return dates
}

func (r *reading) mayHoldDate(i, column int) bool {
	if r.own != nil || r.roles[i] == Ignored {
		return false
	}
	return r.roles[i] == Date || r.roles[i] == Names || r.columns[column] != Ignored
}
