package gamefile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	"amerikaner/scoring/draw"
)

type fileTournament struct {
	ID    string          `json:"id"`
	Name  string          `json:"name,omitempty"`
	Rules json.RawMessage `json:"rules"`
	Ended bool            `json:"ended"`
	// Kept is by name.
	Kept map[string]int `json:"kept,omitempty"`
}

func writeTournaments(c history.Collection) json.RawMessage {
	var written []fileTournament
	for _, t := range c.Tournaments {
		rules, _ := json.Marshal(t.Terms.Rules) // numbers, strings and booleans cannot fail
		written = append(written, fileTournament{ID: t.Terms.ID, Name: t.Terms.Name, Rules: rules, Ended: t.Terms.Ended, Kept: t.Kept})
	}
	return writeList(written, limits.Tournaments)
}

// placeOf is a game's place in one of the collection's tournaments. It is the zero value in the export of one game.
func placeOf(g game.Game, c history.Collection) game.InTournament {
	for _, t := range c.Tournaments {
		if t.Terms.ID == g.Tournament.ID {
			return t.Places[g.FileID]
		}
	}
	return game.InTournament{}
}

func readTournaments(raw json.RawMessage) ([]history.Tournament, error) {
	met := map[string]bool{}
	return readEach("tournaments", raw, limits.Tournaments, func(in fileTournament) (history.Tournament, error) {
		if met[in.ID] {
			return history.Tournament{}, refusal.Error{Code: IDTwice, Text: in.ID}
		}
		met[in.ID] = true
		return readTournament(in)
	})
}

func readTournament(in fileTournament) (history.Tournament, error) {
	t := history.Tournament{
		Terms: tournament.Tournament{ID: in.ID, Name: tables.Tidy(in.Name), Ended: in.Ended},
		Kept:  map[string]int{}, Places: map[string]game.InTournament{},
	}
	switch {
	case in.ID == "":
		return t, refusal.Error{Code: MissingField, Text: "id"}
	case game.CheckID(in.ID) != nil:
		return t, refusal.Error{Code: BadTournamentID, Text: in.ID}
	case len(in.Kept) > draw.MaxPeople:
		return t, tooLong("kept", draw.MaxPeople)
	}
	for _, name := range slices.Sorted(maps.Keys(in.Kept)) {
		if err := checkFromOne("kept", in.Kept[name], tournament.MostGames); err != nil {
			return t, err
		}
		t.Kept[tables.Tidy(name)] = in.Kept[name]
	}
	var err error
	t.Terms.Rules, err = readTournamentsRules(in.Rules)
	return t, cmp.Or(err, t.Terms.Check())
}

func readTournamentsRules(raw json.RawMessage) (scoring.Rules, error) {
	if isAbsent(raw) {
		return tournament.UsualRules(scoring.Defaults(scoring.BestNumber)), nil
	}
	given, err := readRules(raw)
	if err != nil {
		return scoring.Rules{}, err
	}
	return scoring.ParseRules(scoring.BestNumber, given)
}

// place notes a game's place in its tournament. If the file lacks that tournament, as when the game has been cut out of
// a table's export, it is an ordinary game.
func (f *GameFile) place(fileID string, raw json.RawMessage) error {
	if isAbsent(raw) {
		return nil
	}
	if raw[0] != '{' {
		return refusal.Error{Code: WrongType, Text: "tournament"}
	}
	place, err := readPlace(raw)
	if err != nil {
		return FieldError{Field: "tournament", Err: err}
	}
	i := slices.IndexFunc(f.Tournaments, func(t history.Tournament) bool { return t.Terms.ID == place.ID })
	if i < 0 {
		return nil
	}
	for _, taken := range f.Tournaments[i].Places {
		if taken == place {
			return refusal.Error{Code: PlaceTwice, Got: place.Heat, Game: place.Number}
		}
	}
	f.Tournaments[i].Places[fileID] = place
	return nil
}

func readPlace(raw json.RawMessage) (place game.InTournament, err error) {
	if err := unmarshal(raw, &place); err != nil {
		return place, err
	}
	if place.ID == "" {
		return place, refusal.Error{Code: MissingField, Text: "id"}
	}
	return place, cmp.Or(checkFromOne("heat", place.Heat, limits.Heats), checkFromOne("number", place.Number, tournament.MostGames))
}

func checkFromOne(field string, number, most int) error {
	if number < 1 || number > most {
		return refusal.Error{Code: BadValue, Text: fmt.Sprintf("%s: %d", field, number)}
	}
	return nil
}
