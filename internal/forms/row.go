package forms

import (
	"net/url"
	"strconv"

	"amerikaner/internal/game"
)

// EncodeRow is the fields of a form that writes a revision of a row: which one, and its round if it has one yet.
func EncodeRow(rev game.Revision) url.Values {
	form := url.Values{}
	if rev.Kind().HasRound() {
		form = EncodeRound(*rev.Round)
	}
	form.Set("row", rev.Key)
	form.Set("revision", strconv.Itoa(rev.Number))
	setIfAny(form, "before", rev.Before)
	return form
}

// DecodeTarget is the revision that a form says it writes, with no content.
func DecodeTarget(form url.Values) game.Revision {
	return game.Revision{Key: form.Get("row"), Number: HiddenNumber(form, "revision"), Before: form.Get("before")}
}

// DecodeRow reads what EncodeRow writes. If the round cannot be read, the revision comes with an empty one,
// so that its Kind still says which form was sent.
func DecodeRow(form url.Values, setup game.Setup) (game.Revision, error) {
	round, err := DecodeRound(form, setup.Rules, len(setup.Players))
	rev := DecodeTarget(form)
	rev.Round = &round
	return rev, err
}
