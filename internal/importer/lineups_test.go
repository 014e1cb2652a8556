package importer_test

import (
	"bytes"
	"strings"
	"testing"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/xlsx"
)

func fileWith(version, game string) []byte {
	return []byte(`{"format": "amerikaner", "version": ` + version + `, "games": [{"players": ["A", "B", "C", "D", "E"], ` + game + `}]}`)
}

func TestWhoPlaysInAFile(t *testing.T) {
	const four, paper = `"seated": ["B", "C", "D", "E"], `, `{"kind": "paper", "points": {"B": 9, "C": 9, "D": 2, "E": 1}}`
	lineup := func(fields string) string { return four + `"rounds": [{"kind": "lineup"` + fields + `}]` }
	for _, tc := range []struct{ version, game, want string }{
		{"1", `"rounds": [` + paper + `]`, "[0 9 9 2 1]"},
		{"2", `"rules": {"playing": 4}, "rounds": [` + paper + `]`, "[0 9 9 2 1]"},
		{"2", `"rounds": [` + paper + `]`, "must have 5 players, but has 4"},
		{"2", four + `"rounds": [` + paper + `]`, "[0 9 9 2 1]"},
		{"2", four + `"first_dealer": "A", "rounds": []`, "dealer must be"},
		{"2", `"seated": ["A", "a"], "rounds": []`, "A is already at the table"},
		{"2", `"seated": [], "rounds": []`, "but this has 0"},
		{"2", `"seated": ["A", "F"], "rounds": []`, "“F” is not one of the players"},
		{"2", lineup(``), "“seated” is missing"},
		{"2", lineup(`, "seated": ["A", "B"], "replaces": {"A": ""}`), "not one of the players"},
		{"2", lineup(`, "seated": ["B", "C"], "replaces": {"B": "A"}`), "row 1: Nobody can take over from A"},
		{"2", lineup(`, "seated": ["A", "B"], "deal": {"target": 100}`), "can hold only"},
		{"2", lineup(`, "seated": ["A", "B"], "deal": {"playing": "two"}`), "“playing” has the wrong type"},
		{"2", lineup(`, "seated": [" a ", "b"], "points": {"A": 3}`), "[3 0 0 0 0]"},
		{"2", `"rounds": [{"kind": "redeal", "dealer": "A"}]`, "“dealer” does not belong"},
	} {
		if got := outcome(fileWith(tc.version, tc.game), importer.Options{}); !strings.Contains(got, tc.want) {
			t.Errorf("%s gives %s, want %s", tc.game, got, tc.want)
		}
	}
}

func TestAFileOfVersionOneIsWrittenAsVersionTwoAndScoresTheSame(t *testing.T) {
	// In version 1, A has played and got no points. In version 2, a name that is left out has sat out.
	old := fileWith("1", `"rounds": [{"kind": "paper", "points": {"B": 9, "C": 9, "D": 2, "E": 1}}]`)
	file, err := importer.Read(old, xlsx.Worksheets, importer.Options{Now: now})
	apptest.Must(t, err)
	var written bytes.Buffer
	apptest.Must(t, gamefile.WriteJSON(&written, file.Collection))
	if !strings.Contains(written.String(), `"version": 2`) {
		t.Errorf("it is written as %s", &written)
	}
	if got := outcome(written.Bytes(), importer.Options{}); !strings.Contains(got, "[0 9 9 2 1]") {
		t.Errorf("it reads back as %s", got)
	}
}
