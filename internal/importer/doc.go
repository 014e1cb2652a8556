// Package importer reads the files that people bring: a scoresheet as CSV, xlsx or pasted text, or a game file, which
// it passes to package gamefile. It needs no database. Start at Read, and then NewPlan.
//
// A scoresheet can be laid out in any way, so every row and column gets a Role by guessing, which the player can
// overrule. The guesses follow these principles:
//
//   - The arithmetic decides before the labels do. A row that equals the sums above it is a sum, whatever it is called.
//   - The numbers are tried both as points per round and as running totals. If neither fits clearly better, the sheet
//     is refused and the player chooses.
//   - Rounds are stored as written. One that no legal round gives is reported as a mistake. See repairTotal for the one
//     exception.
//   - A cell with a number that no game has used is always pointed out.
//   - What the sheet leaves open is asked, with no answer preselected.
//
// A scoresheet is read in steps:
//
//	text.go, workbook.go            split it into cells (typed.go and namedscores.go lay out typed lines)
//	parts.go                        cuts a worksheet into parts with one row of names each
//	columns.go, rows.go, starts.go  guess the roles that the player has not chosen
//	reading.go, sheetgame.go        make games by those roles
//	mistakes.go, standings.go       check the sums
//	playedon.go                     finds each game's date
//	questions.go                    applies the player's answers, and lists what is left to ask
//	leftovers.go                    points out what was not used
//
// A whole table's spreadsheet needs no guesses. tablesheet.go and tablegame.go lay out each of its games like the game's
// own sheet, which reading.go then reads.
package importer
