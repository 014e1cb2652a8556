package gamefile

import (
	"cmp"
	"encoding/json"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// This file has what a game holds besides its log: the open bid, the rows that were left out, and the rematch.

// fileBid is the round that is being played.
type fileBid struct {
	Kind    scoring.Kind `json:"kind"`
	Bidder  string       `json:"bidder,omitempty"`
	Partner string       `json:"partner,omitempty"`
	Bid     *int         `json:"bid,omitempty"`
	Trump   scoring.Suit `json:"trump,omitempty"`
	Called  scoring.Rank `json:"called,omitempty"`
	Alone   bool         `json:"alone,omitempty"`
	DealtIn []string     `json:"dealt_in,omitempty"`
	// Takers is who has taken each trick so far.
	Takers []string `json:"takers,omitempty"`
}

type fileLeftOut struct {
	// After is how many of the game's changes come before it.
	After    int        `json:"after"`
	At       time.Time  `json:"at"`
	Phone    filePhone  `json:"phone"`
	ChosenBy *filePhone `json:"chosen_by,omitempty"`
	// Players is set if the round names someone who never joined the game.
	Players []string  `json:"players,omitempty"`
	Round   fileRound `json:"round"`
}

func writeBid(g game.Game) *fileBid {
	if g.OpenBid == nil || !g.OpenBid.Kind.HasTricks() {
		return nil
	}
	hand, isOpen := g.Score().OpenHand()
	if !isOpen {
		return nil
	}
	bid := writeRound(hand.Contract, g.Setup)
	return &fileBid{
		Kind: bid.Kind, Bidder: bid.Bidder, Partner: bid.Partner, Bid: bid.Bid, Trump: bid.Trump, Called: bid.Called,
		Alone: hand.Alone, DealtIn: namesAt(g.OpenDealtIn, g.Names()), Takers: namesAt(hand.Takers, g.Names()),
	}
}

func writeLeftOut(rows []history.LeftOutRow, setup game.Setup) []fileLeftOut {
	var written []fileLeftOut
	for _, row := range rows[max(len(rows)-limits.Revisions, 0):] {
		named := setup
		if row.Names != nil {
			named = setup.WithPlayers(playersNamed(row.Names), setup.Start().Seated)
		}
		out := fileLeftOut{After: row.LogLength, At: row.At.UTC(), Phone: writePhone(row.Phone), Players: row.Names, Round: *writeRound(row.Round, named)}
		if row.ChosenBy != nil {
			out.ChosenBy = new(writePhone(*row.ChosenBy))
		}
		written = append(written, out)
	}
	return written
}

// withExtras gives a game its open bid, and returns what else the file has about it.
func withExtras(g game.Game, record gameRecord, version int) (game.Game, history.Extras, error) {
	g, err := withBid(g, record.OpenBid)
	if err != nil {
		return g, history.Extras{}, FieldError{Field: "open_bid", Err: err}
	}
	leftOut, err := readEach("left_out", record.LeftOut, limits.Revisions, func(in fileLeftOut) (history.LeftOutRow, error) {
		return readLeftOut(in, g, version)
	})
	return g, history.Extras{LeftOut: leftOut, Rematch: tables.Tidy(record.Rematch)}, err
}

// withBid drops the bid of a game that is over, as the app does.
func withBid(g game.Game, raw json.RawMessage) (game.Game, error) {
	if isAbsent(raw) || g.IsOver() {
		return g, nil
	}
	var in fileBid
	if err := unmarshal(raw, &in); err != nil {
		return g, err
	}
	contract := fileRound{Kind: in.Kind, Bidder: in.Bidder, Partner: in.Partner, Bid: in.Bid, Trump: in.Trump, Called: in.Called}
	if in.Kind != "" && !in.Kind.HasTricks() {
		return g, refusal.Error{Code: BadValue, Text: "kind: " + string(in.Kind)}
	}
	seats := seatsOf(g.Names())
	bid, bidErr := seats.readRound(contract, newestVersion)
	dealtIn, dealtInErr := seats.needAtMost("dealt_in", in.DealtIn, scoring.MaxSeated)
	takers, takersErr := seats.needAtMost("takers", in.Takers, limits.Tricks)
	if err := cmp.Or(bidErr, dealtInErr, takersErr); err != nil {
		return g, err
	}
	bid.Tricks, bid.DealtIn = nil, dealtIn
	pinned, err := g.PinBid(bid, game.TapsOf(takers))
	if err != nil {
		return g, err
	}
	pinned.Alone = in.Alone && g.Rules.Alone
	return g.WithBid(&pinned), nil
}

// readLeftOut does not check the round by the game's rules, since they may be why it was left out.
func readLeftOut(in fileLeftOut, g game.Game, version int) (history.LeftOutRow, error) {
	row := history.LeftOutRow{At: in.At.UTC(), LogLength: min(max(in.After, 1), len(g.Log))}
	if len(in.Players) > mostNamed {
		return row, tooLong("players", mostNamed)
	}
	if len(in.Round.Seated) > scoring.MaxSeated {
		return row, tooLong("seated", scoring.MaxSeated)
	}
	names := g.Names()
	if len(in.Players) > 0 {
		row.Names = tables.NamesOf(playersNamed(in.Players))
		names = row.Names
	}
	var roundErr, phoneErr, chooserErr error
	row.Round, roundErr = seatsOf(names).readRound(in.Round, version)
	row.Phone, phoneErr = readPhone(in.Phone)
	if in.ChosenBy != nil {
		row.ChosenBy = new(tables.Phone)
		*row.ChosenBy, chooserErr = readPhone(*in.ChosenBy)
	}
	return row, cmp.Or(tables.CheckNames(names...), roundErr, phoneErr, chooserErr, checkTime(in.At), game.CheckNote(row.Round.Note), scoring.CheckCards(row.Round))
}

// mostNamed is enough for two phones that have each filled the game with newcomers.
const mostNamed = 2 * scoring.MaxInGame

func (s seats) needAtMost(field string, names []string, limit int) ([]int, error) {
	if len(names) > limit {
		return nil, tooLong(field, limit)
	}
	if len(names) == 0 {
		return nil, nil
	}
	return s.needAll(names)
}

func playersNamed(names []string) []tables.Player {
	var players []tables.Player
	for _, name := range names {
		players = append(players, tables.Player{Name: tables.Tidy(name)})
	}
	return players
}
