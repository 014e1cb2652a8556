// Package sync has the pages for when phones and the server disagree or cannot reach each other: comparisons, questions
// about a game from a phone, unsent games, and "no signal".
package sync
