package xlsx

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/limits"
)

// lastDay is in the year 2201.
const lastDay = 110_000

var notDigits = regexp.MustCompile(`\D`)

// dateFinder tells dates from numbers. A workbook stores a date as a count of days, and only its format shows what it is.
type dateFinder struct {
	book      *excelize.File
	worksheet string
	// shown reads the same rows a second time, with their formats applied. That is slow, so it is opened only when a
	// number could be a date.
	shown    *excelize.Rows
	line     int
	from1904 bool
}

// writeOut turns the dates in a row into YYYY-MM-DD. Rows must come from the top.
func (d *dateFinder) writeOut(line int, cells []string) error {
	var shown []string
	for column, stored := range cells {
		// No score is as large as a date after 1927.
		days, err := strconv.ParseFloat(stored, 64)
		if err != nil || !(days > limits.Points && days < lastDay) {
			continue
		}
		if d.line < line {
			if shown, err = d.row(line); err != nil {
				return err
			}
		}
		if column >= len(shown) || strings.HasPrefix(notDigits.ReplaceAllString(shown[column], ""), strconv.Itoa(int(days))) {
			continue
		}
		day, err := excelize.ExcelDateToTime(days, d.from1904)
		if err != nil {
			return err
		}
		cells[column] = day.Format(time.DateOnly)
	}
	return nil
}

func (d *dateFinder) row(line int) ([]string, error) {
	if d.shown == nil {
		properties, err := d.book.GetWorkbookProps()
		if err != nil {
			return nil, err
		}
		d.from1904 = properties.Date1904 != nil && *properties.Date1904
		if d.shown, err = d.book.Rows(d.worksheet); err != nil {
			return nil, err
		}
	}
	for ; d.line < line; d.line++ {
		d.shown.Next()
	}
	return d.shown.Columns(excelize.Options{})
}

func (d *dateFinder) close() {
	if d.shown != nil {
		_ = d.shown.Close() // it has only been read from
	}
}
