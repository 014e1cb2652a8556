package tables

import "amerikaner/internal/refusal"

// The reasons for refusing a name, or a change to a table.
const (
	NameMissing    refusal.Code = "name_missing"
	NameTooLong    refusal.Code = "name_too_long"
	NameTwice      refusal.Code = "name_twice"
	NameTaken      refusal.Code = "name_taken"
	NameInvisible  refusal.Code = "name_invisible"
	NameChanged    refusal.Code = "name_changed"
	SatTogether    refusal.Code = "sat_together"
	BadLink        refusal.Code = "bad_link"
	BadKey         refusal.Code = "bad_key"
	TooManyPlayers refusal.Code = "too_many_players"
	OnlyGuestsLeft refusal.Code = "only_guests_left"
)

// StartLinkNeeded refuses a new table on a closed server, to a device that is a member nowhere.
const StartLinkNeeded refusal.Code = "start_link_needed"

// The reasons for refusing to move a game to another table.
const (
	NoOtherTable    refusal.Code = "no_other_table"
	MovesDisputed   refusal.Code = "moves_disputed"
	MovesHeat       refusal.Code = "moves_heat"
	HasOtherVersion refusal.Code = "has_other_version"
)

// The reasons for refusing what there is no room for.
const (
	Full           refusal.Code = "table_full"
	NoRoomForGames refusal.Code = "no_room_for_games"
	NoRoomForTable refusal.Code = "no_room_for_table"
)
