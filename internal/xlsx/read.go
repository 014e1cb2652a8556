// Package xlsx reads and writes Excel workbooks for package archive. It is the only package that needs excelize,
// which is large.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/archive"
	"amerikaner/internal/limits"
)

// Worksheets is the archive.WorkbookReader.
func Worksheets(data []byte, read func(archive.Worksheet) error) (err error) {
	if err := checkUnpackedSize(data); err != nil {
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

// checkUnpackedSize can trust the sizes that the file declares, since Go's zip reader refuses to unpack more.
func checkUnpackedSize(data []byte) error {
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return archive.Problem{Cause: archive.UnknownFormat}
	}
	room := uint64(limits.File)
	for _, member := range packed.File {
		if member.UncompressedSize64 > room {
			return archive.Problem{Cause: archive.TooLarge}
		}
		room -= member.UncompressedSize64
	}
	return nil
}

func worksheet(book *excelize.File, name string) archive.Worksheet {
	return func(addRow func(line int, cells []string) error) error {
		rows, err := book.Rows(name)
		if err != nil {
			return archive.Problem{Cause: archive.UnknownFormat}
		}
		defer func() { _ = rows.Close() }()
		for line := 1; rows.Next(); line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true})
			if err != nil {
				return archive.Problem{Cause: archive.UnknownFormat}
			}
			if err := addRow(line, cells); err != nil {
				return err
			}
		}
		return nil
	}
}
