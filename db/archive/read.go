package archive

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/db"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// ReadJSON reads a game file. The error is a Problem, or a GameError that says where the cause is.
func ReadJSON(data []byte, now time.Time) ([]db.Game, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	return readGameFile(text, now)
}

func readGameFile(text []byte, now time.Time) ([]db.Game, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, Problem{Cause: EmptyFile}
	}
	var file struct {
		fileHead
		Games []json.RawMessage `json:"games"`
	}
	err := unmarshal(text, &file)
	switch {
	// A newer file may be shaped otherwise, so its version is the more useful complaint.
	case file.Format == formatName && file.Version > formatVersion:
		return nil, Problem{Cause: NewerVersion, Text: strconv.Itoa(file.Version)}
	case err != nil:
		return nil, err
	case file.Format != formatName || file.Version < 1:
		return nil, Problem{Cause: NotAGameFile}
	case file.Games == nil:
		return nil, Problem{Cause: MissingField, Text: "games"}
	}
	games := []db.Game{}
	for i, raw := range file.Games {
		game, failure := readGame(raw, now)
		if failure.Err != nil {
			failure.Game = i + 1
			return nil, failure
		}
		games = append(games, game)
	}
	return games, nil
}

func unmarshal(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Problem{Cause: BadJSON, Text: syntax.Error(), Line: 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Problem{Cause: WrongType, Text: cmp.Or(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], wrong.Value)}
	}
	if err != nil {
		return Problem{Cause: BadValue, Text: err.Error()}
	}
	return nil
}

func readGame(raw json.RawMessage, now time.Time) (db.Game, GameError) {
	// The rows are read one by one, so that a fault can name its row.
	var in struct {
		ID string `json:"id"`
		fileSetup
		Rounds []json.RawMessage `json:"rounds"`
	}
	if err := unmarshal(raw, &in); err != nil {
		return db.Game{}, GameError{Err: err}
	}
	if in.Rules == nil {
		if err := refuseUnknownFields(raw); err != nil {
			return db.Game{}, GameError{Err: err}
		}
	}
	setup, err := readSetup(in.fileSetup, now.Format(time.DateOnly))
	if err != nil {
		return db.Game{}, GameError{Err: err}
	}
	if in.Rounds == nil {
		return db.Game{}, GameError{Err: Problem{Cause: MissingField, Text: "rounds"}}
	}
	if len(in.Rounds) > limits.Rows {
		return db.Game{}, GameError{Err: db.Refusal{Cause: db.TooManyRows}}
	}
	seats := seatsOf(setup.Names())
	rounds := make([]scoring.Round, len(in.Rounds))
	for i, raw := range in.Rounds {
		var row fileRound
		if err = unmarshal(raw, &row); err == nil {
			rounds[i], err = seats.readRound(row, setup.Rules)
		}
		if err != nil {
			return db.Game{}, GameError{Row: i + 1, Names: setup.Names(), Err: err}
		}
	}
	game := db.Compose(setup, rounds, now)
	game.FileID = in.ID
	return game, GameError{}
}

// refuseUnknownFields is for a game with no rules, where such a field may well be the rules, misspelt.
func refuseUnknownFields(game json.RawMessage) error {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(game, &fields) // it has just been read as an object
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(strings.Fields("id date players first_dealer note stopped rounds changes result"), strings.ToLower(name)) {
			return Problem{Cause: UnknownField, Text: name}
		}
	}
	return nil
}

func readSetup(in fileSetup, today string) (db.Setup, error) {
	given, err := readRules(in.Rules)
	if err != nil {
		return db.Setup{}, err
	}
	setup := db.Setup{Date: cmp.Or(in.Date, today), Note: db.Tidy(in.Note), Stop: in.Stopped}
	if setup.Rules, err = scoring.ParseRules(len(in.Players), given); err != nil {
		return db.Setup{}, err
	}
	for _, name := range in.Players {
		setup.Players = append(setup.Players, db.Player{Name: db.Tidy(name)})
	}
	if in.FirstDealer != "" {
		if setup.FirstDealer, err = seatsOf(setup.Names()).find(in.FirstDealer); err != nil {
			return db.Setup{}, err
		}
	}
	if !in.Stopped.Valid() {
		return db.Setup{}, Problem{Cause: BadValue, Text: "stopped: " + string(in.Stopped)}
	}
	return setup, setup.Check()
}

// readRules gives each rule's value as text. A null counts as left out.
func readRules(raw json.RawMessage) (map[string]string, error) {
	var rules map[string]any
	if raw != nil && json.Unmarshal(raw, &rules) != nil {
		return nil, Problem{Cause: WrongType, Text: "rules"}
	}
	given := map[string]string{}
	for name, value := range rules {
		if text, ok := value.(string); ok {
			given[name] = text
		} else if value != nil {
			text, _ := json.Marshal(value) // it has just been read from JSON
			given[name] = string(text)
		}
	}
	return given, nil
}

// seats holds a game's folded names in seat order.
type seats []string

func seatsOf(names []string) seats {
	folded := make(seats, len(names))
	for seat, name := range names {
		folded[seat] = db.Fold(name)
	}
	return folded
}

// find gives NoSeat for no name.
func (s seats) find(name string) (int, error) {
	seat := slices.Index(s, db.Fold(name))
	if seat < 0 && name != "" {
		return 0, Problem{Cause: UnknownPlayer, Text: name}
	}
	return seat, nil
}

func (s seats) numbers(byName map[string]*int) (map[int]int, error) {
	bySeat := map[int]int{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		seat, err := s.find(name)
		if err != nil || seat == scoring.NoSeat {
			return nil, Problem{Cause: UnknownPlayer, Text: name}
		}
		if _, twice := bySeat[seat]; twice {
			return nil, db.Refusal{Cause: db.NameTwice, Text: name}
		}
		if byName[name] != nil {
			bySeat[seat] = *byName[name]
		}
	}
	return bySeat, nil
}

func (s seats) readRound(in fileRound, rules scoring.Rules) (scoring.Round, error) {
	if err := in.checkFields(); err != nil {
		return scoring.Round{}, err
	}
	bidder, bidderErr := s.find(in.Bidder)
	partner, partnerErr := s.find(in.Partner)
	tricks, tricksErr := s.numbers(in.Tricks)
	points, pointsErr := s.numbers(in.Points)
	if err := cmp.Or(bidderErr, partnerErr, tricksErr, pointsErr); err != nil {
		return scoring.Round{}, err
	}
	round := scoring.Round{
		Kind: in.Kind, Bidder: bidder, Partner: partner, Tricks: tricks,
		Note: db.Tidy(in.Note), Trump: in.Trump, Called: in.Called,
	}
	if in.Bid != nil {
		round.Bid = *in.Bid
	}
	if in.Kind.HasPoints() {
		for seat := range s {
			round.Points = append(round.Points, points[seat])
		}
	}
	return round, cmp.Or(rules.Check(len(s), round), db.CheckNote(round.Note))
}

// checkFields refuses a field that the kind has no use for, since ignoring it could hide a wrong kind.
func (r fileRound) checkFields() error {
	if r.Kind == "" {
		return Problem{Cause: MissingField, Text: "kind"}
	}
	if !slices.Contains(scoring.Kinds(), r.Kind) {
		return scoring.Problem{Code: scoring.UnknownKind, Text: string(r.Kind)}
	}
	for _, field := range []struct {
		name                   string
		given, allowed, needed bool
	}{
		{"bidder", r.Bidder != "", r.Kind.HasBidder(), true},
		{"partner", r.Partner != "", r.Kind.HasPartner(), false},
		{"bid", r.Bid != nil, r.Kind == scoring.Bid, true},
		{"tricks", len(r.Tricks) > 0, r.Kind.HasTricks(), false},
		{"points", len(r.Points) > 0, r.Kind.HasPoints(), true},
		{"trump", r.Trump != "", r.Kind.HasBidder(), false},
		{"called", r.Called != "", r.Kind.HasBidder(), false},
	} {
		if field.given && !field.allowed {
			return Problem{Cause: StrayField, Text: field.name}
		}
		if !field.given && field.allowed && field.needed {
			return Problem{Cause: MissingField, Text: field.name}
		}
	}
	return nil
}
