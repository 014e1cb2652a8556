// Package xlsx reads and writes Excel workbooks. It is the only package that needs excelize, which is large.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/limits"
)

var errDamaged = gamefile.UnknownFormat

// Worksheets is the importer.WorkbookReader. If it returns an error, what it has given so far is not the whole workbook.
func Worksheets(data []byte, read func(importer.Worksheet) error) (err error) {
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	if err := checkSize(packed); err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: limits.File})
	if err != nil || book.SheetCount == 0 {
		return errDamaged
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		visible, err := book.GetSheetVisible(name)
		if err != nil {
			return errDamaged
		}
		if err := read(importer.Worksheet{Name: name, Hidden: !visible, EachRow: rowsOf(book, name)}); err != nil {
			return err
		}
	}
	return checkCells(packed, book)
}

func rowsOf(book *excelize.File, name string) func(addRow func(int, []string) error) error {
	return func(addRow func(line int, cells []string) error) error {
		rows, err := book.Rows(name)
		if err != nil {
			return errDamaged
		}
		defer func() { _ = rows.Close() }() // it has only been read from
		dates := dateFinder{book: book, worksheet: name}
		defer dates.close()
		for line := 1; rows.Next(); line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true})
			if err != nil || dates.writeOut(line, cells) != nil {
				return errDamaged
			}
			if err := addRow(line, cells); err != nil {
				return err
			}
		}
		if rows.Error() != nil {
			return errDamaged
		}
		return nil
	}
}
