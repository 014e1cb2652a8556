// Package xlsx reads and writes Excel workbooks. It is the only package that needs excelize, which is large.
package xlsx

import (
	"bytes"
	"errors"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/archive"
	"amerikaner/internal/intake"
	"amerikaner/internal/limits"
)

// Worksheets is the intake.WorkbookReader.
func Worksheets(data []byte, read func(intake.Worksheet) error) (err error) {
	if err := checkSize(data); err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: limits.File})
	if err != nil || book.SheetCount == 0 {
		return archive.Problem{Cause: archive.UnknownFormat}
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		if err := read(worksheet(book, name)); err != nil {
			return err
		}
	}
	return nil
}

func worksheet(book *excelize.File, name string) intake.Worksheet {
	return func(addRow func(line int, cells []string) error) error {
		rows, err := book.Rows(name)
		if err != nil {
			return archive.Problem{Cause: archive.UnknownFormat}
		}
		defer func() { _ = rows.Close() }()
		dates := dateFinder{book: book, worksheet: name}
		defer dates.close()
		for line := 1; rows.Next(); line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true})
			if err != nil || dates.writeOut(line, cells) != nil {
				return archive.Problem{Cause: archive.UnknownFormat}
			}
			if err := addRow(line, cells); err != nil {
				return err
			}
		}
		return nil
	}
}
