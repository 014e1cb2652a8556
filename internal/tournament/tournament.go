// Package tournament is a big evening: several games side by side, in heats, with one winner. It does no I/O.
//
// A tournament is made of ordinary games, each of which knows its heat and its number (game.InTournament). Little else
// is stored. Who takes part, where they sit and how they stand are worked out from those games, so the standings follow
// any correction, and no later draw can change an earlier one.
package tournament

import (
	"cmp"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// The reasons for refusing something at a tournament.
const (
	TooFew       refusal.Code = "tournament_too_few"
	Unfinished   refusal.Code = "heat_unfinished"
	HasEnded     refusal.Code = "tournament_ended"
	NothingWon   refusal.Code = "tournament_nothing_won"
	HeatUnplayed refusal.Code = "heat_unplayed"
	HeatBegun    refusal.Code = "heat_begun"
	NotInHeat    refusal.Code = "not_in_heat"
	SwapNeedsTwo refusal.Code = "swap_needs_two"
	UnknownDraw  refusal.Code = "unknown_draw"
	TooManyHeats refusal.Code = "too_many_heats"
	TooMany      refusal.Code = "too_many_tournaments"
)

// Tournament is what is stored besides the games. Its JSON is in the database and on phones.
type Tournament struct {
	// ID is in its URL and in its table's export. It is unique only within the table.
	ID string `json:"id"`
	// Name may be empty.
	Name string `json:"name"`
	// Rules are those of a game of four in the next heat.
	Rules scoring.Rules `json:"rules"`
	// Ended is set once the organiser has crowned the winner.
	Ended bool `json:"ended,omitempty"`
	// CodeOnTV lets the table's board show the QR code that lets people in.
	CodeOnTV bool `json:"code_on_tv,omitempty"`
	// GamesAsked and ByStandings are what the organiser asked of the last draw. See DrawRequest.
	GamesAsked  int  `json:"games,omitempty"`
	ByStandings bool `json:"by_standings,omitempty"`
	// Kept has the number of the game that someone was kept at in the last draw, by player ID.
	Kept map[int64]int `json:"kept,omitempty"`
}

// usualRounds takes about three quarters of an hour, and lets each of four deal twice.
const usualRounds = 8

// UsualRules is a table's house rules, made to end after a fixed number of rounds even if two are level. So the games
// of a heat finish together.
func UsualRules(house scoring.Rules) scoring.Rules {
	house.Target, house.Rounds, house.Tie, house.Playing = 0, usualRounds, scoring.SharedWin, 0
	return house
}

// Check returns a refusal unless a tournament can be stored.
func (t Tournament) Check() error {
	_, rulesErr := scoring.ParseRules(scoring.BestNumber, t.Rules.Values())
	return cmp.Or(game.CheckID(t.ID), tables.CheckLabel(t.Name), tables.CheckVisible(t.Name), rulesErr)
}

// Find returns the tournament with an ID, or game.ErrNotFound.
func Find(among []Tournament, id string) (Tournament, error) {
	i := slices.IndexFunc(among, func(t Tournament) bool { return t.ID == id })
	if i < 0 {
		return Tournament{}, game.ErrNotFound
	}
	return among[i], nil
}
