package history

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
)

// Tournament is a tournament as a file has it. It names its people and its games, since IDs do not follow to another table.
type Tournament struct {
	// Terms have no Kept and no CodeOnTV.
	Terms tournament.Tournament
	// Kept has the number of the game that someone is kept at, by name.
	Kept map[string]int
	// Places has each of its games, also in the bin, by FileID.
	Places map[string]game.InTournament
}

// WithTournaments adds a table's tournaments to its games, for an export. It takes them the last made first.
func (c Collection) WithTournaments(stored []tournament.Tournament, players []tables.Player) Collection {
	places := map[string]map[string]game.InTournament{}
	for _, t := range slices.Backward(stored) {
		out := Tournament{
			Terms: tournament.Tournament{ID: t.ID, Name: t.Name, Rules: t.Rules, Ended: t.Ended},
			Kept:  map[string]int{}, Places: map[string]game.InTournament{},
		}
		for _, p := range players {
			if number, isKept := t.Kept[p.ID]; isKept {
				out.Kept[p.Name] = number
			}
		}
		places[t.ID] = out.Places
		c.Tournaments = append(c.Tournaments, out)
	}
	for _, g := range c.AllGames() {
		if own, found := places[g.Tournament.ID]; found {
			own[g.FileID] = g.Tournament
		}
	}
	return c
}

// CountNewTournaments counts those of a collection's tournaments that are not among the known ones.
func (c Collection) CountNewTournaments(known []tournament.Tournament) (count int) {
	for _, t := range c.Tournaments {
		if _, err := tournament.Find(known, t.Terms.ID); err != nil {
			count++
		}
	}
	return count
}

// PlacesBeside picks the places that are still to be filled at a table that has the tournament already. Taken has the
// places of the table's own games in it, by FileID.
//
// Say the table has heat 2 from an earlier export, and that heat was then drawn anew. A later export has another heat 2.
// None of its games gets a place, since two draws in one heat would seat some people twice.
func (t Tournament) PlacesBeside(taken map[string]game.InTournament) map[string]game.InTournament {
	drawnOtherwise := map[int]bool{}
	for fileID, place := range taken {
		if t.Places[fileID] != place {
			drawnOtherwise[place.Heat] = true
		}
	}
	free := map[string]game.InTournament{}
	for fileID, place := range t.Places {
		if _, isPlaced := taken[fileID]; !isPlaced && !drawnOtherwise[place.Heat] {
			free[fileID] = place
		}
	}
	return free
}
