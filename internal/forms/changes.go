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

// OwnLogField holds Changes in a form that names a row, if the phone made the page itself with no signal.
const OwnLogField = "own-log"

// Changes says how much of a game's log a page has seen. On a page from the server, it is the log's length: "12".
//
// A phone that has added to the log by itself writes LENGTH.SHARED.HASH, such as "14.12.9f3a01bc". Its page can still
// be open after the merge, when the server's first 14 revisions may be other ones, and a key may mean another row. The
// hash tells whether that has happened.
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

// changeCount is what the value of ChangesField says about a game's log.
type changeCount struct {
	// seen is how much of this log the page has seen. It is 0 or less if the form does not say.
	seen int
	// exact is false if the page has also seen revisions that this log does not have.
	exact bool
}

func readChanges(value string, g game.Game) changeCount {
	parts := strings.Split(value, ".")
	seen, _ := strconv.Atoi(parts[0])
	if len(parts) != 3 || seen >= 1 && seen <= len(g.Log) && hashOf(g.Log[:seen]) == parts[2] {
		return changeCount{seen: seen, exact: true}
	}
	shared, _ := strconv.Atoi(parts[1])
	return changeCount{seen: shared}
}

// SawAll reports whether the game is as a form's page showed it. A form that does not say is taken to have seen all.
func SawAll(form url.Values, g game.Game) bool {
	count := readChanges(form.Get(ChangesField), g)
	return !form.Has(ChangesField) || count.exact && count.seen == len(g.Log)
}

// MeansAnotherRow reports whether a form names a row by a key from the phone's own log, which the merge may have given
// to another row.
func MeansAnotherRow(form url.Values, g game.Game) bool {
	count := readChanges(form.Get(OwnLogField), g)
	target := TargetOf(form)
	return !count.exact && (!target.Kind().AddsRow() || target.Before != "")
}
