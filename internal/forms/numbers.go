package forms

import (
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/game"
)

// Number reads a whole number as a player types it, also with a true minus sign. The error is a game.Refusal.
func Number(typed string) (int, error) {
	n, err := strconv.Atoi(strings.Replace(strings.TrimSpace(typed), "−", "-", 1))
	if err != nil {
		return 0, game.Refusal{Cause: game.NotANumber, Text: typed}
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
