package views

import "strings"

// GameURL is a game's address, or that of something under it.
func GameURL(id string, under ...string) string {
	return strings.Join(append([]string{"/games", id}, under...), "/")
}

func rowURL(id string, position int) string { return GameURL(id, "rounds", itoa(position)) }
