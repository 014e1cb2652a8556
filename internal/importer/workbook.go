package importer

import "amerikaner/internal/tables"

// A WorkbookReader opens an xlsx file, and calls read for each worksheet. Package xlsx has the one that is used.
type WorkbookReader func(data []byte, read func(Worksheet) error) error

// Worksheet is one tab of a workbook.
type Worksheet struct {
	Name   string
	Hidden bool
	// EachRow calls addRow for each row, from the top. A date is given as YYYY-MM-DD.
	EachRow func(addRow func(line int, cells []string) error) error
}

// tab is a worksheet's cells. Text is one tab with no name.
type tab struct {
	cells  grid
	name   cell
	hidden bool
	// table is set for a whole table's spreadsheet. Cells has then only what stands above its heading.
	table *tableSheet
}

// zipSignature starts every xlsx file.
const zipSignature = "PK\x03\x04"

// splitWorkbook gives the cells of each worksheet.
func splitWorkbook(eachWorksheet WorkbookReader, data []byte) ([]tab, error) {
	var tabs []tab
	var count cellCount
	err := eachWorksheet(data, func(sheet Worksheet) error {
		b := newGridBuilder(&count)
		if err := sheet.EachRow(b.add); err != nil {
			return err
		}
		tabs = append(tabs, tab{cells: b.grid(), name: newCell(tables.Tidy(sheet.Name)), hidden: sheet.Hidden, table: b.table})
		return nil
	})
	return tabs, err
}
