package game

import "amerikaner/internal/refusal"

// The causes for which a phone's copy, or a game that has waited on it, is refused.
const (
	CopyTooLarge   refusal.Code = "copy_too_large"
	TooManyWaiting refusal.Code = "too_many_waiting"
	TooManyTables  refusal.Code = "too_many_tables"
	GameTooLarge   refusal.Code = "waiting_game_too_large"
	Unseated       refusal.Code = "unseated"
	Namesakes      refusal.Code = "namesakes"
)

// The causes for which a waiting game stays on its phone because of a Question.
const (
	AskingOneOrTwo refusal.Code = "asking_one_or_two"
	AskingAMember  refusal.Code = "asking_a_member"
	Declined       refusal.Code = "declined"
	OtherPeople    refusal.Code = "other_people"
)

// Question is about a game that has waited on a phone, and does not count until a member has answered.
type Question struct {
	ID int64
	// Mark changes with what the phone sends.
	Mark  string
	Phone Phone
	Sent  Game
	// Known is the table's own game that it is shown beside, if there is one.
	Known *Game
	// OneOrTwo asks whether Sent and Known are one game. Otherwise it asks whether what a guest has entered is to count.
	OneOrTwo bool
}
