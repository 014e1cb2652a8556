package gamefile

import (
	"cmp"
	"encoding/json"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

type fileSeason struct {
	ID      string        `json:"id,omitempty"`
	Name    string        `json:"name"`
	From    string        `json:"from"`
	To      string        `json:"to,omitempty"`
	Ranking stats.Measure `json:"ranking"`
	LeftOut []string      `json:"left_out,omitempty"`
}

// SeasonError says which of a file's seasons another error is about.
type SeasonError struct {
	// Season counts from 1.
	Season int
	Err    error
}

// Error says which season the error is about, and what it is.
func (e SeasonError) Error() string { return "in a season: " + e.Err.Error() }

// Unwrap returns the error without its season.
func (e SeasonError) Unwrap() error { return e.Err }

// writeSeasons encodes the seasons, oldest first like the games. It names no game that the file lacks.
func writeSeasons(c history.Collection) json.RawMessage {
	if len(c.Seasons) == 0 {
		return nil
	}
	var seasons []fileSeason
	games := c.AllGames()
	for _, s := range slices.Backward(c.Seasons) {
		out := fileSeason{ID: s.FileID, Name: s.Name, From: s.From, To: s.To, Ranking: s.Ranking}
		for _, g := range games {
			if s.LeavesOut(g) {
				out.LeftOut = append(out.LeftOut, g.FileID)
			}
		}
		seasons = append(seasons, out)
	}
	raw, _ := json.Marshal(seasons) // strings cannot fail
	return raw
}

func readSeasons(raw json.RawMessage) ([]history.Season, error) {
	if isAbsent(raw) {
		return nil, nil
	}
	listed, err := readList[fileSeason]("seasons", raw, limits.Seasons, history.TooManySeasons)
	if err != nil {
		return nil, err
	}
	var seasons []history.Season
	for i, in := range listed {
		season := history.Season{
			FileID: cmp.Or(tables.Tidy(in.ID), game.NewID()), LeftOut: in.LeftOut,
			Terms: history.Terms{Name: tables.Tidy(in.Name), From: in.From, To: in.To, Ranking: cmp.Or(in.Ranking, stats.ByWins)},
		}
		switch {
		case len(season.FileID) > longestID:
			err = refusal.Error{Code: BadValue, Text: "id: " + season.FileID}
		case slices.ContainsFunc(seasons, func(other history.Season) bool { return other.FileID == season.FileID }):
			err = refusal.Error{Code: IDTwice, Text: season.FileID}
		default:
			err = season.Check()
		}
		if err != nil {
			return nil, SeasonError{Season: i + 1, Err: err}
		}
		seasons = append(seasons, season)
	}
	return seasons, nil
}
