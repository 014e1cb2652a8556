package forms

import (
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
)

// signs are what keyboards and autocorrection make of a minus, with or without a space after it.
var signs = strings.NewReplacer("− ", "-", "– ", "-", "— ", "-", "- ", "-", "+ ", "+", "−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-")

// Number reads a whole number as a player types it, also with a dash for a minus. The error is a refusal.Error.
func Number(typed string) (int, error) {
	n, err := strconv.Atoi(signs.Replace(strings.TrimSpace(typed)))
	if err != nil {
		return 0, refusal.Error{Code: game.NotANumber, Text: typed}
	}
	return n, nil
}

// HiddenNumber reads a number that the page itself supplied. If that is missing it is -1, which nothing accepts.
func HiddenNumber(form url.Values, field string) int {
	n, err := strconv.Atoi(form.Get(field))
	if err != nil {
		return -1
	}
	return n
}

// ParseID reads an ID. Anything but a number is 0, which nothing has.
func ParseID(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}
