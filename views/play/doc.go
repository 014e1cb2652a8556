// Package play has the pages for playing a game: the home page, a new game, the game screen and its menu, line-ups,
// corrections, and conflicts between two phones.
package play
