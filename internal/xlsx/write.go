package xlsx

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/export"
)

const (
	sheetName = "Amerikaner"
	// shortDate is Excel's built-in number format that shows a date in the reader's own way.
	shortDate = 14
	// columnWidth is in characters.
	columnWidth = 13
)

// Write stores strings as text, so that none can be taken for a formula.
func Write(w io.Writer, s export.Spreadsheet) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{Horizontal: "right"}})
	if err != nil {
		return err
	}
	date, err := book.NewStyle(&excelize.Style{NumFmt: shortDate})
	if err != nil {
		return err
	}
	stream, err := startSheet(book, s)
	if err != nil {
		return err
	}
	var cells []any
	for i, values := range s.Rows {
		cells = append(cells[:0], values...)
		for column, value := range values {
			if _, isDate := value.(time.Time); isDate {
				cells[column] = excelize.Cell{StyleID: date, Value: value}
			} else if i == s.Heading {
				cells[column] = excelize.Cell{StyleID: bold, Value: value}
			}
		}
		if err := stream.SetRow(firstCell(i), cells); err != nil {
			return err
		}
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// startSheet names the worksheet, sizes its columns, and keeps the headings in view.
func startSheet(book *excelize.File, s export.Spreadsheet) (*excelize.StreamWriter, error) {
	if err := book.SetSheetName(book.GetSheetName(0), sheetName); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(sheetName)
	if err != nil {
		return nil, err
	}
	frozenRows := s.Heading + 1
	panes := &excelize.Panes{Freeze: true, YSplit: frozenRows, TopLeftCell: firstCell(frozenRows), ActivePane: "bottomLeft"}
	if err := stream.SetPanes(panes); err != nil {
		return nil, err
	}
	return stream, stream.SetColWidth(1, s.Width, columnWidth)
}

// firstCell is Excel's name for the first cell of the row at an index.
func firstCell(row int) string { return fmt.Sprint("A", row+1) }
