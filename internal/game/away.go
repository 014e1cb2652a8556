package game

// The causes for which a phone's copy, or a game that has waited on it, is refused.
const (
	CopyTooLarge   Cause = "copy_too_large"
	TooManyWaiting Cause = "too_many_waiting"
	TooManyTables  Cause = "too_many_tables"
	GameTooLarge   Cause = "game_too_large"
	Unseated       Cause = "unseated"
	Namesakes      Cause = "namesakes"
)
