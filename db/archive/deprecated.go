// Package archive keeps the released names for reading and writing files.
//
// Deprecated: the code has moved to internal/archive, internal/intake and internal/xlsx.
package archive

import (
	"io"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/internal/intake"
	"amerikaner/internal/xlsx"
)

// Deprecated: these types have moved to internal/archive and internal/intake.
type (
	Cause      = archive.Cause
	File       = intake.File
	GameError  = archive.GameError
	Numbers    = intake.Numbers
	Options    = intake.Options
	Problem    = archive.Problem
	Result     = archive.Result
	SheetNotes = intake.SheetNotes
	SumSlip    = archive.SumSlip
	Words      = archive.Words
)

// Deprecated: these constants have moved to internal/archive and internal/intake.
const (
	BadCell          = archive.BadCell
	BadJSON          = archive.BadJSON
	BadValue         = archive.BadValue
	EmptyFile        = archive.EmptyFile
	IDTwice          = archive.IDTwice
	MissingField     = archive.MissingField
	NewerVersion     = archive.NewerVersion
	NoScores         = archive.NoScores
	NotAGameFile     = archive.NotAGameFile
	NumberWithNoName = archive.NumberWithNoName
	PointsOrTotals   = archive.PointsOrTotals
	RoundPoints      = intake.RoundPoints
	RunningTotals    = intake.RunningTotals
	SeveralGames     = archive.Cause("several_games")
	StrayField       = archive.StrayField
	TooLarge         = archive.TooLarge
	TooManyGames     = archive.TooManyGames
	UnevenColumns    = archive.UnevenColumns
	UnknownField     = archive.UnknownField
	UnknownFormat    = archive.UnknownFormat
	UnknownPlayer    = archive.UnknownPlayer
	UploadGone       = archive.UploadGone
	WhichNames       = archive.Cause("which_names")
	WholeTable       = archive.WholeTable
	WrongType        = archive.WrongType
)

// Deprecated: use intake.Load.
func Load(r io.Reader) ([]byte, error) { return intake.Load(r) }

// Deprecated: use intake.Read.
func Read(data []byte, options Options) (File, error) {
	return intake.Read(data, xlsx.Worksheets, options)
}

// Deprecated: use archive.ResultOf.
func ResultOf(g game.Game) Result { return archive.ResultOf(g) }

// Deprecated: use archive.WriteJSON.
func WriteJSON(w io.Writer, c game.Collection) error { return archive.WriteJSON(w, c) }

// Deprecated: use archive.Spreadsheet. This is no alias, since that type leaves xlsx to another package.
type Spreadsheet struct{ sheet archive.Spreadsheet }

// Deprecated: use archive.GameSpreadsheet.
func GameSpreadsheet(g game.Game, w Words) Spreadsheet {
	return Spreadsheet{archive.GameSpreadsheet(g, w)}
}

// Deprecated: use archive.TableSpreadsheet.
func TableSpreadsheet(games []game.Game, w Words) Spreadsheet {
	return Spreadsheet{archive.TableSpreadsheet(games, w)}
}

// Deprecated: use archive.Spreadsheet.WriteCSV.
func (s Spreadsheet) WriteCSV(w io.Writer) error { return s.sheet.WriteCSV(w) }

// Deprecated: use xlsx.Write.
func (s Spreadsheet) WriteXLSX(w io.Writer) error { return xlsx.Write(w, s.sheet) }
