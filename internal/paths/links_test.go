package paths_test

import (
	"testing"

	"amerikaner/internal/paths"
)

func TestAPatternIsFilledInOrder(t *testing.T) {
	for _, tc := range []struct{ got, want string }{
		{paths.Game.For("abc"), "/games/abc"},
		{paths.Row.For("abc", 3), "/games/abc/rounds/3"},
		{paths.RowEdit.For("a:c", "r3"), "/games/a:c/rounds/r3/edit"},
		{paths.AtTable(paths.WithQuery(paths.History, "q", "a&b"), 2), "/history?q=a%26b&table=2"},
	} {
		if tc.got != tc.want {
			t.Errorf("got %s, want %s", tc.got, tc.want)
		}
	}
}
