package game

import (
	"slices"
	"time"

	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// The years in which a game can have been played.
const firstYear, lastYear = 1900, 2200

// Setup is everything about a game except its rows. Its JSON is stored, and is part of a game's ContentID.
type Setup struct {
	// Players are by seat. One with no ID is found or added by name. The list grows when someone joins, and never shrinks.
	Players     []tables.Player `json:"-"`
	Rules       scoring.Rules   `json:"rules"`
	FirstDealer int             `json:"first_dealer"`
	// Date is a calendar day, YYYY-MM-DD, and so the same in every time zone.
	Date string       `json:"date"`
	Note string       `json:"note,omitempty"`
	Stop scoring.Stop `json:"stop,omitempty"`
	// Seated is who is at the table from the start, clockwise. It is nil for all the players, in their order.
	Seated []int `json:"seated,omitempty"`
}

// Start is the seating before the first row.
func (s Setup) Start() scoring.Seating {
	return scoring.Game{Players: len(s.Players), Rules: s.Rules, Seated: s.Seated}.Start()
}

// WithPlayers returns the setup with these players, of whom some are seated at the start.
func (s Setup) WithPlayers(players []tables.Player, seated []int) Setup {
	s.Players = players
	s.Seated = nil
	if !slices.Equal(seated, s.Start().Seated) {
		s.Seated = seated
	}
	return s
}

// withLaterPlayers adds to an earlier setup those who have joined in a later one.
func (s Setup) withLaterPlayers(later Setup) Setup {
	joined := later.Players[min(len(s.Players), len(later.Players)):]
	return s.WithPlayers(slices.Concat(s.Players, joined), s.Start().Seated)
}

// sameButForJoiners reports whether a later setup differs in nothing but those who have joined.
func (s Setup) sameButForJoiners(later Setup) bool { return s.withLaterPlayers(later).Equal(later) }

// Names lists the players' names by seat.
func (s Setup) Names() []string { return tables.NamesOf(s.Players) }

// PlayersAt lists the players in some seats.
func (s Setup) PlayersAt(seats []int) []tables.Player {
	players := make([]tables.Player, len(seats))
	for i, seat := range seats {
		players[i] = s.Players[seat]
	}
	return players
}

// PlayerIDs lists the players' IDs by seat.
func (s Setup) PlayerIDs() []int64 { return tables.IDsOf(s.Players) }

// SeatOf is a player's seat, or -1.
func (s Setup) SeatOf(player int64) int {
	return slices.IndexFunc(s.Players, func(p tables.Player) bool { return p.ID == player })
}

// SeatNamed is the seat of the player with a name, or -1.
func (s Setup) SeatNamed(name string) int { return tables.IndexNamed(s.Players, name) }

// Day is the game's date at midnight UTC.
func (s Setup) Day() time.Time { return Day(s.Date) }

// Day is a YYYY-MM-DD date at midnight UTC, or the zero time for any other text.
func Day(date string) time.Time {
	day, _ := time.Parse(time.DateOnly, date)
	return day
}

// Equal reports whether two setups of one table are the same.
func (s Setup) Equal(o Setup) bool {
	return s.Rules == o.Rules && s.FirstDealer == o.FirstDealer && s.Date == o.Date && s.Note == o.Note &&
		s.Stop == o.Stop && slices.Equal(s.Seated, o.Seated) && slices.EqualFunc(s.Names(), o.Names(), tables.SameName)
}

// Check returns a refusal unless a game can have this setup.
func (s Setup) Check() error {
	start := s.Start()
	if err := scoring.CheckSeated(start.Seated, len(s.Players)); err != nil {
		return err
	}
	if _, err := scoring.ParseRules(len(start.Seated), s.Rules.Values()); err != nil {
		return err
	}
	if err := tables.CheckNames(s.Names()...); err != nil {
		return err
	}
	if !InPlayableYear(s.Day()) {
		return refusal.Error{Code: BadDate, Text: s.Date}
	}
	if !start.Has(s.FirstDealer) {
		return BadDealer
	}
	if !s.Stop.Valid() {
		return BadForm
	}
	return CheckNote(s.Note)
}

// InPlayableYear reports whether a game can have been played at this time.
func InPlayableYear(at time.Time) bool {
	year := at.UTC().Year()
	return year >= firstYear && year <= lastYear
}
