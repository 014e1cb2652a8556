package xlsx

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
)

// This file looks for what excelize passes over in silence when it streams a worksheet: XML that breaks off,
// a cell that cannot be parsed, and a formula with no value. Each would be read as blank cells.

// storedCell is a <c> element.
type storedCell struct {
	Name string `xml:"r,attr"`
	Type string `xml:"t,attr"`
	// Style is here so that one that is no number fails to parse.
	Style   int     `xml:"s,attr"`
	Formula *string `xml:"f"`
	Value   *string `xml:"v"`
}

// The types of cell that hold text.
const (
	sharedText  = "s"
	formulaText = "str"
)

// checkCells refuses a workbook of which some cell would be lost. Call it after the rows have been read,
// since excelize loads the shared texts only then.
func checkCells(packed *zip.Reader, book *excelize.File) error {
	calculation, err := book.GetCalcProps()
	if err != nil {
		return errDamaged
	}
	checker := cellChecker{book: book, isUncalculated: calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad}
	for _, member := range packed.File {
		name := strings.ToLower(member.Name)
		if !strings.Contains(name, "sheet") || path.Ext(name) != ".xml" {
			continue
		}
		if err := checker.checkWorksheet(member); err != nil {
			return err
		}
	}
	return nil
}

type cellChecker struct {
	book *excelize.File
	// isUncalculated is set if the workbook asks to be calculated when it is opened.
	isUncalculated bool
}

func (c cellChecker) checkWorksheet(member *zip.File) error {
	content, err := member.Open()
	if err != nil || member.UncompressedSize64 == 0 {
		return errDamaged
	}
	defer func() { _ = content.Close() }() // it has only been read from
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = c.book.CharsetReader
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errDamaged
		}
		start, isStart := token.(xml.StartElement)
		if !isStart || start.Name.Local != "c" {
			continue
		}
		var cell storedCell
		if err := decoder.DecodeElement(&cell, &start); err != nil {
			return errDamaged
		}
		if err := c.checkCell(cell); err != nil {
			return err
		}
	}
}

func (c cellChecker) checkCell(cell storedCell) error {
	if cell.Formula != nil && !c.hasResult(cell) {
		return refusal.Error{Code: gamefile.FormulaNotSaved, Text: cmp.Or(cell.Name, "="+*cell.Formula)}
	}
	if cell.Type != sharedText || cell.Value == nil || *cell.Value == "" {
		return nil
	}
	index, err := strconv.Atoi(strings.TrimSpace(*cell.Value))
	if err != nil || index < 0 || c.book.SharedStrings == nil || index >= len(c.book.SharedStrings.SI) {
		return errDamaged
	}
	return nil
}

// hasResult reports whether a formula was saved with its value.
func (c cellChecker) hasResult(cell storedCell) bool {
	switch {
	case cell.Value == nil:
		return false
	case *cell.Value == "": // =IF(A2="","",A2) gives empty text
		return cell.Type == formulaText
	case *cell.Value == "0": // XlsxWriter saves 0 for every formula, and leaves the rest to the spreadsheet
		return !c.isUncalculated
	}
	return true
}
