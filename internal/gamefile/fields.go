package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// FieldError says which field of a file another error is in.
type FieldError struct {
	Field string
	// Item counts from 1 in a list. It is 0 for the field as a whole.
	Item int
	Err  error
}

// Error says which field the error is in, and what it is.
func (e FieldError) Error() string { return "in " + e.Field + ": " + e.Err.Error() }

// Unwrap returns the error without its field.
func (e FieldError) Unwrap() error { return e.Err }

func isAbsent(raw json.RawMessage) bool { return raw == nil || string(raw) == "null" }

func tooLong(field string, limit int) error {
	return refusal.Error{Code: ListTooLong, Text: field, Max: limit}
}

// readEach reads an optional list with a function for its items. An error says which item it is about.
func readEach[In, Out any](field string, raw json.RawMessage, limit int, read func(In) (Out, error)) ([]Out, error) {
	if isAbsent(raw) {
		return nil, nil
	}
	items, err := readList[json.RawMessage](field, raw, limit, tooLong(field, limit))
	if err != nil {
		return nil, err
	}
	all := make([]Out, len(items))
	for i, item := range items {
		var in In
		err := unmarshal(item, &in)
		if errors.Is(err, WrongType) && !bytes.HasPrefix(item, []byte("{")) { // it has no field of its own to name
			err = refusal.Error{Code: WrongType, Text: field}
		}
		if err == nil {
			all[i], err = read(in)
		}
		if err != nil {
			return nil, FieldError{Field: field, Item: i + 1, Err: err}
		}
	}
	return all, nil
}

func writePhone(p tables.Phone) filePhone { return filePhone{Number: p.Number, Name: p.Name} }

func readPhone(in filePhone) (tables.Phone, error) {
	phone := tables.Phone{Number: in.Number, Name: tables.Tidy(in.Name)}
	if in.Number < 0 || in.Number > game.HighestPhoneNumber {
		return phone, refusal.Error{Code: BadValue, Text: "number: " + strconv.Itoa(in.Number)}
	}
	return phone, tables.CheckLabel(phone.Name)
}

func checkTime(at time.Time) error {
	if at.IsZero() {
		return refusal.Error{Code: MissingField, Text: "at"}
	}
	if !game.InPlayableYear(at) {
		return refusal.Error{Code: BadValue, Text: "at: " + at.Format(time.RFC3339)}
	}
	return nil
}
