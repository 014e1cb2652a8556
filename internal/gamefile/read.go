package gamefile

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

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// GameFile is what a game file holds.
type GameFile struct {
	history.Collection
	// Undated says for each game whether the file gave no date.
	Undated []bool
	// LogsLeftOut counts the games whose change log did not lead to their rounds, as after editing by hand.
	LogsLeftOut int
	// changes counts the revisions that have been read so far.
	changes int
}

// ReadJSON reads a game file in UTF-8. The games have been checked, and have FileIDs.
func ReadJSON(text []byte, now time.Time) (GameFile, error) {
	var file struct {
		fileHead
		Games json.RawMessage `json:"games"`
		Bin   json.RawMessage `json:"bin"`
	}
	err := unmarshal(text, &file)
	switch {
	// A newer file may be shaped otherwise, so its version is the more useful complaint.
	case file.Format == formatName && file.Version > newestVersion:
		return GameFile{}, refusal.Error{Code: NewerVersion, Text: strconv.Itoa(file.Version)}
	case err != nil:
		return GameFile{}, err
	case file.Format != formatName || file.Version < firstVersion:
		return GameFile{}, NotAGameFile
	}
	games, err := readList[json.RawMessage]("games", file.Games, limits.Games, TooManyGames)
	if err != nil {
		return GameFile{}, err
	}
	var read GameFile
	read.Collection, err = readTable(file.Table)
	if err != nil {
		return GameFile{}, err
	}
	read.Extras = map[string]history.Extras{}
	for i, raw := range games {
		g, undated, failure := read.wholeGame(raw, file.Version, now)
		if failure.Err != nil {
			failure.Game = i + 1
			return GameFile{}, failure
		}
		read.Games, read.Undated = append(read.Games, g), append(read.Undated, undated)
	}
	read.Bin, err = readEach("bin", file.Bin, limits.Games, func(raw json.RawMessage) (game.Game, error) {
		g, _, failure := read.wholeGame(raw, file.Version, now)
		if failure.Err != nil {
			return g, failure
		}
		g.Binned = true
		return g, nil
	})
	if err != nil {
		return GameFile{}, err
	}
	if len(read.Games)+len(read.Bin) > limits.Games {
		return GameFile{}, TooManyGames
	}
	return read, nil
}

// wholeGame reads a game with its log, and adds its extras to the file's.
func (f *GameFile) wholeGame(raw json.RawMessage, version int, now time.Time) (g game.Game, undated bool, failure GameError) {
	g, record, failure := readGame(raw, version, now)
	if failure.Err != nil {
		return g, false, failure
	}
	if record.Changes != nil {
		switch logged, err := withLog(g, record.Changes, version); {
		case err == nil:
			g = logged.BegunIn(now.Location())
		case isPastALimit(err):
			return g, false, GameError{Err: err}
		default:
			f.LogsLeftOut++
			record.OpenBid, record.LeftOut = nil, nil // they have their places in that log
		}
	}
	f.changes += len(g.Log)
	if f.changes > limits.FileRows {
		return g, false, GameError{Err: TooManyRows}
	}
	if record.Evening != "" {
		g.SmallHours = record.Evening == game.AddDays(g.Date, -1)
	}
	g, extras, err := withExtras(g, record, version)
	if extras.LeftOut != nil || extras.Rematch != "" {
		f.Extras[g.FileID] = extras
	}
	return g, record.undated, GameError{Names: g.Names(), Err: cmp.Or(err, f.place(g.FileID, record.Tournament))}
}

// readList reads a field's items one by one, so that too many are refused before they take up memory.
func readList[T any](field string, raw json.RawMessage, limit int, tooMany error) ([]T, error) {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	start, _ := decoder.Token() // the whole file has been found to be JSON
	if start == nil {
		return nil, refusal.Error{Code: MissingField, Text: field}
	}
	if start != json.Delim('[') {
		return nil, refusal.Error{Code: WrongType, Text: field}
	}
	var items []T
	for decoder.More() {
		var item T
		if len(items) == limit {
			return nil, tooMany
		}
		if decoder.Decode(&item) != nil {
			return nil, refusal.Error{Code: WrongType, Text: field}
		}
		items = append(items, item)
	}
	return items, nil
}

func unmarshal(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return refusal.Error{Code: BadJSON, Text: syntax.Error(), Line: 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		innermost := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return refusal.Error{Code: WrongType, Text: cmp.Or(innermost, wrong.Value)}
	}
	if bad, ok := errors.AsType[*time.ParseError](err); ok {
		return refusal.Error{Code: BadTime, Text: bad.Value}
	}
	if err != nil {
		return refusal.Error{Code: BadValue, Text: err.Error()}
	}
	return nil
}

// gameRecord is what an export says of how a game came to be.
type gameRecord struct {
	Evening    string          `json:"evening"`
	Changes    json.RawMessage `json:"changes"`
	OpenBid    json.RawMessage `json:"open_bid"`
	LeftOut    json.RawMessage `json:"left_out"`
	Rematch    string          `json:"rematch"`
	Tournament json.RawMessage `json:"tournament"`
	undated    bool
}

func readGame(raw json.RawMessage, version int, now time.Time) (g game.Game, record gameRecord, failure GameError) {
	// The rows are read one by one, so that a fault can name its row.
	var in struct {
		ID string `json:"id"`
		fileSetup
		Rounds json.RawMessage `json:"rounds"`
		gameRecord
	}
	if len(raw) > limits.GameText {
		return g, record, GameError{Err: GameTooLarge}
	}
	if err := unmarshal(raw, &in); err != nil {
		return g, record, GameError{Err: err}
	}
	if in.Rules == nil {
		if err := refuseUnknownFields(raw); err != nil {
			return g, record, GameError{Err: err}
		}
	}
	if len(in.ID) > longestID {
		return g, record, GameError{Err: refusal.Error{Code: BadValue, Text: "id: " + in.ID}}
	}
	setup, err := readSetup(in.fileSetup)
	if err == nil {
		err = Dated(setup, now).Check()
	}
	if err != nil {
		return g, record, GameError{Names: in.Players, Err: err}
	}
	rows, err := readList[json.RawMessage]("rounds", in.Rounds, limits.Rows, game.TooManyRows)
	if err != nil {
		return g, record, GameError{Err: err}
	}
	seats := seatsOf(setup.Names())
	rounds := make([]scoring.Round, len(rows))
	seating := setup.Start()
	for i, raw := range rows {
		rounds[i], err = seats.readRow(raw, version, seating)
		if err != nil {
			return g, record, GameError{Row: i + 1, Names: setup.Names(), Err: err}
		}
		seating = seating.After(rounds[i])
	}
	g = Compose(setup, rounds, now)
	g.FileID = cmp.Or(tables.Tidy(in.ID), g.FileID)
	in.undated = setup.Date == ""
	return g, in.gameRecord, GameError{}
}

// refuseUnknownFields is for a game with no "rules". An unknown field may then be that word misspelt, and ignoring it
// would score the game wrongly.
func refuseUnknownFields(raw json.RawMessage) error {
	known := []string{
		"id", "date", "evening", "players", "seated", "first_dealer", "note", "stopped", "rounds", "changes", "result",
		"open_bid", "left_out", "rematch", "tournament",
	}
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(raw, &fields) // it has just been read as an object
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, strings.ToLower(name)) {
			return refusal.Error{Code: UnknownField, Text: name}
		}
	}
	return nil
}

func readSetup(in fileSetup) (game.Setup, error) {
	given, err := readRules(in.Rules)
	if err != nil {
		return game.Setup{}, err
	}
	setup := game.Setup{Date: in.Date, Note: tables.Tidy(in.Note), Stop: in.Stopped, Players: playersNamed(in.Players)}
	if in.Seated != nil {
		seated, err := seatsOf(setup.Names()).needAll(in.Seated)
		if err != nil {
			return game.Setup{}, err
		}
		setup = setup.WithPlayers(setup.Players, seated)
	}
	seated := setup.Start().Seated
	setup.Rules, err = scoring.ParseRules(len(seated), given)
	if err != nil {
		return game.Setup{}, err
	}
	setup.FirstDealer = seated[0]
	if in.FirstDealer != "" {
		setup.FirstDealer, err = seatsOf(setup.Names()).find(in.FirstDealer)
		if err != nil {
			return game.Setup{}, err
		}
	}
	if !in.Stopped.Valid() {
		return game.Setup{}, refusal.Error{Code: BadValue, Text: "stopped: " + string(in.Stopped)}
	}
	return setup, nil
}

// readRules gives each rule's value as text. A null counts as left out.
func readRules(raw json.RawMessage) (map[string]string, error) {
	var rules map[string]any
	if raw != nil && json.Unmarshal(raw, &rules) != nil {
		return nil, refusal.Error{Code: WrongType, Text: "rules"}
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
