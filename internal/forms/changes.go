package forms

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/game"
)

// OwnLogField is Changes, in a form that names a row, on a page that a phone has made by itself.
const OwnLogField = "own-log"

// Changes says how much of a game's log a page has seen. From the server that is its length.
//
// A phone that has added to the log by itself writes LENGTH.SHARED.HASH. The merge may give the server another log
// than the phone's, where the same length and the same keys mean other rows. The hash tells whether it has.
func Changes(g game.Game) string {
	if !g.HasOwnRevisions() {
		return strconv.Itoa(len(g.Log))
	}
	return fmt.Sprintf("%d.%d.%s", len(g.Log), g.Shared, hashOf(g.Log))
}

// ChangesUpTo is Changes for a form that has seen only the start of the log.
func ChangesUpTo(seen int, g game.Game) string {
	g.Log = g.Log[:seen]
	return Changes(g)
}

// hashOf leaves out times and players, which the server adjusts.
func hashOf(log []game.Revision) string {
	hash := sha256.New()
	for _, rev := range log {
		_ = json.NewEncoder(hash).Encode([]any{rev.Key, rev.Round, rev.Setup}) // plain data cannot fail
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:4])
}

// readChanges gives how much of this log a page has seen, which is 0 or less if it does not say.
// Exact is false if the page has also seen revisions that the log does not have.
func readChanges(value string, g game.Game) (seen int, exact bool) {
	parts := strings.Split(value, ".")
	seen, _ = strconv.Atoi(parts[0])
	if len(parts) != 3 || seen >= 1 && seen <= len(g.Log) && hashOf(g.Log[:seen]) == parts[2] {
		return seen, true
	}
	shared, _ := strconv.Atoi(parts[1])
	return shared, false
}

// SawAll reports whether the game is as a form's page showed it. A form that does not say is taken to have seen all.
func SawAll(form url.Values, g game.Game) bool {
	seen, exact := readChanges(form.Get(ChangesField), g)
	return !form.Has(ChangesField) || exact && seen == len(g.Log)
}

// MeansAnotherRow reports whether a form's key is from a phone's own log, and may be another row's since the merge.
func MeansAnotherRow(form url.Values, g game.Game) bool {
	_, exact := readChanges(form.Get(OwnLogField), g)
	target := TargetOf(form)
	return !exact && (!target.Kind().AddsRow() || target.Before != "")
}
