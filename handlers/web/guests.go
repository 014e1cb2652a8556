package web

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// FromGuest reports whether the phone is only a guest at the table.
func (r TableRequest) FromGuest() bool { return r.Phone.Guest }

// MembersOnly keeps guests out.
func MembersOnly[R interface{ FromGuest() bool }](handle func(R) error) func(R) error {
	return func(r R) error {
		if r.FromGuest() {
			return game.MembersOnly
		}
		return handle(r)
	}
}

// Rename renames players, phones or the table, unless the phone is a guest who may not.
func (r TableRequest) Rename(renames ...tables.Rename) error {
	for _, rename := range renames {
		if !rename.OpenTo(r.Phone) {
			return game.MembersOnly
		}
	}
	return r.Store.Rename(r.Ctx(), r.Phone, renames...)
}
