package replica

import "amerikaner/internal/refusal"

// The causes for which a phone's copy, or a game that has waited on it, is refused.
const (
	CopyTooLarge  refusal.Code = "copy_too_large"
	TooManyUnsent refusal.Code = "too_many_waiting"
	TooManyTables refusal.Code = "too_many_tables"
	GameTooLarge  refusal.Code = "waiting_game_too_large"
	MustRejoin    refusal.Code = "unseated"
	Namesakes     refusal.Code = "namesakes"
	NotAtTheTable refusal.Code = "not_at_the_table"
	GameErased    refusal.Code = "game_erased"
	PhoneIsFull   refusal.Code = "phone_is_full"
)

// The causes for which an unsent game stays on its phone because of a Question.
const (
	AskingOneOrTwo refusal.Code = "asking_one_or_two"
	AskingAMember  refusal.Code = "asking_a_member"
	Declined       refusal.Code = "declined"
	OtherPeople    refusal.Code = "other_people"
)
