// Package limits states every bound on input in one place. Each is well above what a family brings.
package limits

import "time"

// Text, in characters.
const (
	Name = 40
	Note = 500
)

// A game.
const (
	// Rows is the number of rows on one sheet.
	Rows = 1000
	// Revisions is the length of one game's change log.
	Revisions = 5000
	// Entries is how much a phone can send for one game at once.
	Entries = 500
	// Tricks bounds the deal, the kitty and the lowest bid.
	Tricks = 30
	// Points bounds the target, an Amerikaner's value, and an adjustment either way.
	Points = 10000
)

// A table.
const (
	// Players does not count those who have been merged or deleted.
	Players     = 1000
	Seasons     = 500
	Tournaments = 500
	// Heats is how many one tournament can have.
	Heats = 30
	// TableBytes is the quota: a table of this size can begin nothing new. It holds some 20,000 typical games.
	TableBytes = 50_000_000
	// TableReserve is how far past its quota a table can go with what it has begun.
	TableReserve = 10_000_000
	// A table that is past its reserve too can play on, if it has no more games in progress, and none with a longer log.
	GamesPastReserve     = 100
	RevisionsPastReserve = 200
	// It also takes new phones, until this many have joined it in all.
	PhonesPastReserve = 2000
	// RelatedTables counts a table, those that its members start, those that their members start, and so on.
	RelatedTables = 50
)

// A phone's copy, in one request.
const (
	// GamesCopied is how many of a table's games a phone is sent.
	GamesCopied = 200
	// UnsentGames is how many a phone can send. See static/worker/copy.js.
	UnsentGames = 25
	// TablesCopied is how many tables it can ask about.
	TablesCopied = 1000
)

// Bytes.
const (
	Form = 64_000
	Push = 250_000
	// UnsentBytes bounds the games that a phone sends in one request.
	UnsentBytes = 8_000_000
	// File applies to a file both packed and unpacked.
	File = 50_000_000
	// SheetText bounds a scoresheet as text, which may end in a million blank rows.
	SheetText = 8_000_000
	// GameText bounds one game in a game file.
	GameText = 8_000_000
)

// The XML in a workbook. Markup counts tags and attributes: in the worksheets, and in all else but pictures.
const (
	WorksheetMarkup = 3_000_000
	WorkbookMarkup  = 500_000
	WorkbookText    = 10_000_000
)

// Cells bounds the filled rows times the filled columns of a scoresheet.
const Cells = 40_000

// CellsKept is Cells for a whole file. CellsRead bounds its cells with the blank ones, and Games the games in it.
const (
	CellsKept = 400_000
	CellsRead = 8_000_000
	Games     = 20_000
)

// FileRows bounds the rows and other changes in all of a game file's games, each of which takes a kB while it is read.
const FileRows = 400_000

// NamesInFile bounds each of a game file's lists of players, spellings and renames.
const NamesInFile = 5000

// Files on their way in or out.
const (
	// UploadsAtOnce is how many files are parsed at one time. Others wait.
	UploadsAtOnce = 4
	// UploadsArriving is the bytes of all the files on their way in. Past that, only a SmallUpload is taken.
	UploadsArriving = 4 * File
	SmallUpload     = 1_000_000
	// UploadsHeld is the bytes of all the files that wait for their import to be confirmed.
	UploadsHeld         = 150_000_000
	UploadsHeldPerTable = UploadsHeld / 2
	UploadKept          = time.Hour
	TransferTime        = 10 * time.Minute
	// TransferPause is how long an upload or a download may stand still.
	TransferPause = 30 * time.Second
)

// How many of the latest forms are remembered in case they are sent again, and for how long.
const (
	RedirectsKept         = 2000
	RedirectsKeptPerTable = 200
	RedirectLifetime      = 10 * time.Minute
)

// A table with more than WritesWaiting is flooding the server, and each of its writes first waits for FloodPause.
const (
	WritesWaiting = 4
	FloodPause    = 5 * time.Millisecond
)

// PicturesAtOnce bounds the memory that drawing takes. Others wait.
const PicturesAtOnce = 2

// Live streams open at one time.
const (
	StreamsPerPhone = 32
	Streams         = 4000
	// StreamsPerTable applies once to a table's phones, and once more to its read-only links.
	// StreamsWhenBusy takes its place while half of all Streams are in use.
	StreamsPerTable = 250
	StreamsWhenBusy = 16
)

// What one address may do at once. After that it gets one more for each Refill.
const (
	NewTables  = 500
	WrongLinks = 100
	Refill     = 10 * time.Second
)
