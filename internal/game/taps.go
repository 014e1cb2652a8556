package game

import (
	"slices"
	"strconv"
)

// Taps is a count of tricks as it was tapped, with one character for each tap: the seat that took a trick, in base 36,
// or "-" for an undo. So "02-3" is a trick for seat 0 and one for seat 3.
//
// It only grows, and the longer of two is the newer. That is how a phone that has been without a signal cannot put the
// table's count back. static/js/play/taps.js reads the same text.
type Taps string

// mostTaps is far more than any hand needs.
const mostTaps = 500

// TapsOf is the count in which these seats have taken a trick each, in order.
func TapsOf(takers []int) Taps {
	var taps []byte
	for _, seat := range takers {
		taps = strconv.AppendInt(taps, int64(seat), 36)
	}
	return Taps(taps)
}

// Takers lists who took each trick. It passes over a trick for someone who is not dealt in, and any past the last.
func (t Taps) Takers(dealtIn []int, tricks int) []int {
	var tapped []int
	for _, tap := range t {
		if seat, err := strconv.ParseInt(string(tap), 36, 0); err == nil {
			tapped = append(tapped, int(seat))
		} else if len(tapped) > 0 {
			tapped = tapped[:len(tapped)-1]
		}
	}
	takers := slices.DeleteFunc(tapped, func(seat int) bool { return !slices.Contains(dealtIn, seat) })
	return takers[:min(len(takers), tricks)]
}

// orLonger picks the newer of a count that has arrived and the stored one.
func (t Taps) orLonger(stored Taps) Taps {
	if len(t) < len(stored) || len(t) > mostTaps {
		return stored
	}
	return t
}
