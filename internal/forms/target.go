package forms

import (
	"net/url"
	"strconv"

	"amerikaner/internal/game"
)

// The hidden fields that say which revision of which row a form writes, and where a new row goes.
const (
	RowField      = "row"
	RevisionField = "revision"
	BeforeField   = "before"
)

// SetTarget makes a form write a target.
func SetTarget(form url.Values, target game.Target) {
	form.Set(RowField, target.Key)
	form.Set(RevisionField, strconv.Itoa(target.Number))
	setIfAny(form, BeforeField, target.Before)
}

// TargetOf reads what SetTarget writes.
func TargetOf(form url.Values) game.Target {
	return game.Target{Key: form.Get(RowField), Number: HiddenNumber(form, RevisionField), Before: form.Get(BeforeField)}
}
