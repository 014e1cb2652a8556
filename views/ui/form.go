package ui

import (
	"net/url"

	"amerikaner/internal/forms"
)

// Form is what a form's fields hold, and why it was refused, if it was.
type Form struct {
	url.Values
	Error string
}

// Is reports whether a field has a value.
func (f Form) Is(name, value string) bool { return f.Get(name) == value }

// Edited is what a field for a name shows: what the player has typed there, or else the current name.
func (f Form) Edited(field string, index int, current string) string {
	if edit := forms.EditOf(f.Values, field, index, current); edit.Changed() {
		return edit.Typed
	}
	return current
}
