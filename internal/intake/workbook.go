package intake

// A WorkbookReader opens an xlsx file, and calls read for each visible worksheet. Package xlsx has the one that is used.
type WorkbookReader func(data []byte, read func(Worksheet) error) error

// A Worksheet calls addRow for each of its rows, from the top. A date is given as YYYY-MM-DD.
type Worksheet func(addRow func(line int, cells []string) error) error

// zipSignature starts every xlsx file.
const zipSignature = "PK\x03\x04"

// splitWorkbook gives the cells of each visible worksheet.
func splitWorkbook(eachWorksheet WorkbookReader, data []byte) ([]grid, error) {
	var grids []grid
	var count cellCount
	err := eachWorksheet(data, func(eachRow Worksheet) error {
		b := newGridBuilder(&count)
		if err := eachRow(b.add); err != nil {
			return err
		}
		grids = append(grids, b.grid())
		return nil
	})
	return grids, err
}
