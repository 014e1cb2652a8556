// Package history has the pages about past games: the history and the bin, standings and statistics, players and
// seasons. It also words the Poster that internal/picture draws.
package history
