package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
)

var (
	yearFirst = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d\d:[\d:.]+Z?|\b)`)
	// dayFirst takes 24.12.2019, 24.12.19, 24-12-2019 and 24/12-19.
	dayFirst = regexp.MustCompile(`\b(\d{1,2})(?:\.(\d{1,2})\.|[-/](\d{1,2})-)(\d{4}|\d\d)\b`)
	// slashed has the day first in Europe, and the month first in America.
	slashed         = regexp.MustCompile(`\b(\d{1,2})/(\d{1,2})/(\d{4}|\d\d)\b`)
	dayAndMonthName = regexp.MustCompile(`\b(\d{1,2})\.? ?(\pL{3,9})\.?,? (\d{4})\b`)
	monthNameAndDay = regexp.MustCompile(`\b(\pL{3,9})\.? (\d{1,2}),? (\d{4})\b`)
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

// settleSlashedDates decides whether 02/05/2015 is in May or February. If the worksheet also has 13/04/2015, the day
// comes first.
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

// monthNamed returns the number of a month, given its name or the start of that. It is "0" for any other word.
func monthNamed(word string) string {
	startsSo := func(name string) bool { return strings.HasPrefix(name, strings.ToLower(word)) }
	found := slices.IndexFunc(game.MonthNames[:], func(names []string) bool { return slices.ContainsFunc(names, startsSo) })
	return strconv.Itoa(found + 1)
}

// dayOf writes a day as YYYY-MM-DD, or "" if the calendar has no such day. A year of two digits is between 1950 and
// 2049. Whole is passed through for findDate.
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
