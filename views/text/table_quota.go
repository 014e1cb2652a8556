package text

import (
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

func (t Text) roomRefusal(r refusal.Error) string {
	const megabytes = limits.TableBytes / 1_000_000
	switch r.Code {
	case tables.Full:
		return t.say("Gjengen har brukt opp plassen sin på %d MB. Last ned spillene, slett dem dere ikke trenger, og tøm papirkurven. Eller lag en ny gjeng.",
			"This table is full: it has used its %d MB. Download the games, delete those that you do not need, and empty the bin. Or start a new table.", megabytes)
	case tables.NoRoomForGames:
		return t.say("Det er ikke plass til disse spillene: en gjeng kan ha høyst %d MB. Importer færre, eller last ned spillene, slett noen og tøm papirkurven.",
			"There is no room for these games: a table can hold at most %d MB. Import fewer, or download the games, delete some and empty the bin.", megabytes)
	case tables.NoRoomForTable:
		return t.say("Du og de du spiller med, har laget %d gjenger, og flere er det ikke plass til. Slett en dere ikke bruker.",
			"You and those you play with have started %d tables, and there is no room for more. Delete one that is not in use.", limits.RelatedTables)
	}
	return ""
}
