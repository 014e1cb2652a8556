// Package refusal is the one kind of error for input that cannot be taken. Each package lists its own codes,
// views/text puts them into words, and handlers answer with 422, or with 403 for what a guest may not do.
package refusal

import "errors"

// Code names a reason for refusing input. It is an error by itself, for a reason that needs no details.
type Code string

func (c Code) Error() string { return string(c) }

// Error is a Code with whichever details its message needs.
type Error struct {
	Code Code
	// Text is the input at fault, and Line is where it stands in a file, if that is known.
	Text string
	Line int
	Seat int
	// Game is the number of a game in a heat.
	Game int
	// Got is the number that was given, and Min and Max are its bounds.
	Got, Min, Max int
	// Rule is a house rule's name, and Choices its allowed values.
	Rule, Choices string
}

func (e Error) Error() string { return "refused: " + string(e.Code) + " " + e.Text }

// Unwrap lets errors.Is look for a Code, whatever the details.
func (e Error) Unwrap() error { return e.Code }

// Is reports whether an error is the fault of what was entered, and not of the server.
func Is(err error) bool { return Of(err).Code != "" }

// Of finds the refusal in an error. It has no Code if there is none.
func Of(err error) Error {
	if detailed, found := errors.AsType[Error](err); found {
		return detailed
	}
	code, _ := errors.AsType[Code](err)
	return Error{Code: code}
}
