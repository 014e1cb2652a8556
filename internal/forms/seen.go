package forms

import (
	"maps"
	"net/url"
	"slices"
	"strconv"

	"amerikaner/internal/tables"
)

// The hidden fields that say what a form showed, besides the revision.
const (
	// TableField is the table that a new game or an import is for.
	TableField = "table"
	// UnderField is the line-up that was in force when the next round was filled in. See game.Game.LineupInForce.
	UnderField = "under"
	// ChangesField is how much of the game's log had been seen. See Changes.
	ChangesField = "changes"
)

// TableValue is the value of TableField for a table.
func TableValue(table int64) string { return strconv.FormatInt(table, 10) }

// NoTableYet is the value of TableField for a visitor who has no table. It names the visitor, because a browser
// sometimes fetches a page without its cookie. That page is made for a stranger, and its form must not move the phone
// away from the table that it has.
func NoTableYet(visitor string) string { return "new-" + visitor }

// NewTable is the value that asks for a new table, in a field that otherwise holds a table's ID.
const NewTable = "new"

// MoveToField is the table that a game is moved to.
const MoveToField = "to"

// AskField is sent by the button that starts a game. Only then may the answer be a question, such as whose game it
// is, so a script that sends just the names always gets its game.
const AskField = "ask"

// AsTypedField says that a new game's names are new players, though the table knows them as spellings of others.
const AsTypedField = "as-typed"

// SeenField names the hidden field that holds what a text field showed.
func SeenField(field string) string { return "was-" + field }

// Edit is a name as a form showed it, and as it was sent.
type Edit struct{ Seen, Typed string }

// EditOf reads a field, or one of several with the same name. A form that does not say what it showed
// is taken to have shown the current name, and one without the field to have changed nothing.
func EditOf(form url.Values, field string, index int, current string) Edit {
	edit := Edit{Seen: current}
	if seen := form[SeenField(field)]; index < len(seen) {
		edit.Seen = seen[index]
	}
	edit.Typed = edit.Seen
	if typed := form[field]; index < len(typed) {
		edit.Typed = tables.Tidy(typed[index])
	}
	return edit
}

// Changed reports whether the player changed the name.
func (e Edit) Changed() bool { return e.Typed != e.Seen }

// Renames is the edit as a rename of something, or nothing if the name was left alone.
func (e Edit) Renames(kind tables.Named, subject int64) []tables.Rename {
	if !e.Changed() {
		return nil
	}
	return []tables.Rename{{Kind: kind, Subject: subject, From: e.Seen, To: e.Typed}}
}

// Rebase fills a form anew after a conflict: with what the player changed from seen, and otherwise with what holds now.
func Rebase(sent, seen, current url.Values) url.Values {
	rebased := maps.Clone(current)
	for field, values := range sent {
		if !slices.Equal(values, seen[field]) {
			rebased[field] = values
		}
	}
	return rebased
}
