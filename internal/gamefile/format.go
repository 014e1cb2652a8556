// Package gamefile reads and writes the game file: the app's own JSON format, with games, their change logs and
// all else that a table has. It also has the reasons for refusing any imported file. It needs no database.
package gamefile

import (
	"encoding/json"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

const (
	formatName = "amerikaner"
	longestID  = 100
)

// Every version is read, and only the newest is written.
const (
	firstVersion = 1
	// newestVersion adds with_previous, playing, seated and line-ups.
	newestVersion = 2
)

type fileHead struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Table   fileTable `json:"table,omitzero"`
}

type fileGame struct {
	ID string `json:"id,omitempty"`
	fileSetup
	// Evening and the last four need no new version, since every release ignores an unknown field in a game that has rules.
	Evening    string            `json:"evening"`
	Rounds     []fileRound       `json:"rounds"`
	Changes    []fileChange      `json:"changes,omitempty"`
	OpenBid    *fileBid          `json:"open_bid,omitempty"`
	LeftOut    []fileLeftOut     `json:"left_out,omitempty"`
	Rematch    string            `json:"rematch,omitempty"`
	Tournament game.InTournament `json:"tournament,omitzero"`
}

type fileSetup struct {
	Date    string   `json:"date,omitempty"`
	Players []string `json:"players"`
	// Seated is who is at the table from the start. Left out, it is all the players.
	Seated      []string `json:"seated,omitempty"`
	FirstDealer string   `json:"first_dealer,omitempty"`
	Note        string   `json:"note,omitempty"`
	// Stopped is set only when the table ended the game by hand.
	Stopped scoring.Stop    `json:"stopped,omitempty"`
	Rules   json.RawMessage `json:"rules"`
}

// fileChange is a revision. With neither Round nor Setup it is a removal.
// Its round names each seat by the player who has it now.
type fileChange struct {
	Row      string     `json:"row"`
	Before   string     `json:"before,omitempty"`
	At       time.Time  `json:"at"`
	Phone    filePhone  `json:"phone"`
	Restores int        `json:"restores,omitempty"`
	Round    *fileRound `json:"round,omitempty"`
	Setup    *fileSetup `json:"setup,omitempty"`
}

type filePhone struct {
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
}

// Result is a game's points and totals. It is written for other programs: an import ignores it, and scores the rounds.
type Result struct {
	Players []string `json:"players"`
	// Points has an entry for each counted row.
	Points   [][]int  `json:"points"`
	Totals   []int    `json:"totals"`
	Finished bool     `json:"finished"`
	Winners  []string `json:"winners"`
	// SuspectRows holds the positions of the paper rows that the checker rejects.
	SuspectRows []int `json:"suspect_rows"`
	// Date is left out if the file gave none.
	Date string `json:"date,omitempty"`
	// WrongSums is only for a scoresheet.
	WrongSums []WrongSum `json:"sum_slips,omitempty"`
}

// WrongSum is a sum on a sheet that disagrees with the rows above it.
type WrongSum struct {
	Seat    int `json:"seat"`
	Written int `json:"written"`
	Actual  int `json:"actual"`
	// Row is the position of the round that a running total is for, and 0 for a sum.
	Row int `json:"row,omitempty"`
	// Follows is the position of a suspect row that would be legal if this sum were right, or 0. The two are then one
	// mistake.
	Follows int `json:"-"`
}
