// Package board chooses what a table's board shows: one game, several side by side, or a tournament. It does no I/O.
package board

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tournament"
)

const (
	// idleAfter is how long a game can go without a new row, and still count as being played.
	idleAfter = 20 * time.Minute
	// winnerStays is how long a game that has been won stays beside the others.
	winnerStays = 10 * time.Minute
	// MostGames is how many ordinary games a board has room for.
	MostGames = 12
)

// Shown is what is on a board. It is empty at a table that has no games.
type Shown struct {
	// Tournament is nil unless one is shown.
	Tournament *tournament.Played
	// Games are ordinary ones. They are in the order that they were started, so that none moves when it gets a row.
	Games []game.Scored
}

// Choose picks from a table's recent games and tournaments. A game may be given twice. Now is in the viewer's zone.
func Choose(recent []game.Game, tournaments []tournament.Played, now time.Time) Shown {
	games := lastPlayedFirst(recent, now.Location())
	cup := chooseTournament(tournaments, games, now)
	ordinary := slices.DeleteFunc(games, func(g game.Scored) bool { return g.Tournament.ID != "" })
	shown := beingPlayed(ordinary, now)
	if cup == nil && len(ordinary) > 0 {
		// The last game stays until another is played. But an old sheet that is being typed in only gets an empty board.
		last := ordinary[0]
		isShown := slices.ContainsFunc(shown, func(g game.Scored) bool { return g.ID == last.ID })
		if len(shown) == 0 || !isShown && !last.EnteredAfterwards(now.Location()) {
			shown = slices.Insert(shown, 0, last)
		}
	}
	shown = shown[:min(len(shown), MostGames)]
	slices.SortFunc(shown, func(a, b game.Scored) int { return cmp.Compare(a.Serial, b.Serial) })
	return Shown{Tournament: cup, Games: shown}
}

func lastPlayedFirst(recent []game.Game, zone *time.Location) []game.Scored {
	var games []game.Scored
	for _, g := range recent {
		if !slices.ContainsFunc(games, func(known game.Scored) bool { return known.ID == g.ID }) {
			games = append(games, g.Score())
		}
	}
	slices.SortFunc(games, func(a, b game.Scored) int { return byLastPlayed(b, a, zone) })
	return games
}

// beingPlayed keeps the games that are going on, or have just been won. They must be given with the last played first.
func beingPlayed(games []game.Scored, now time.Time) []game.Scored {
	var kept []game.Scored
	busy := map[int64]bool{}
	for _, g := range games {
		if g.EnteredAfterwards(now.Location()) {
			continue
		}
		// A game goes once half of its people have moved on to another, such as its rematch.
		seated, movedOn := g.SeatedPlayers(), 0
		for _, player := range seated {
			if busy[player.ID] {
				movedOn++
			}
			busy[player.ID] = true
		}
		if 2*movedOn >= len(seated) {
			continue
		}
		idle := now.Sub(g.PlayedUntil())
		if !g.Sheet.Over() && idle <= idleAfter || g.Sheet.Finished() && idle <= winnerStays {
			kept = append(kept, g)
		}
	}
	return kept
}

// chooseTournament picks one that is on, or that nothing has followed yet. Of several it takes the one that was last
// drawn, so that the screen does not flip between them.
func chooseTournament(tournaments []tournament.Played, games []game.Scored, now time.Time) *tournament.Played {
	var chosen *tournament.Played
	for _, cup := range tournaments {
		if len(cup.Heats) == 0 || !cup.IsOn(now) && isFollowed(cup, games, now.Location()) {
			continue
		}
		if chosen == nil || byStart(cup.Latest().Games[0], chosen.Latest().Games[0]) > 0 {
			chosen = &cup
		}
	}
	return chosen
}

// isFollowed reports whether something newer than a tournament has been played. A game that was already going on beside
// it counts only after a while, or its next round would take the winner off the screen.
func isFollowed(cup tournament.Played, games []game.Scored, zone *time.Location) bool {
	last := slices.MaxFunc(cup.Games(), func(a, b game.Scored) int { return byLastPlayed(a, b, zone) })
	end := lastPlayed(last, zone)
	return slices.ContainsFunc(games, func(g game.Scored) bool {
		if g.Tournament.ID == cup.ID || byLastPlayed(g, last, zone) < 0 {
			return false
		}
		return !g.StartedAt().Before(end) || lastPlayed(g, zone).Sub(end) > idleAfter
	})
}

func byStart(a, b game.Scored) int {
	return cmp.Or(cmp.Compare(a.Evening(), b.Evening()), a.StartedAt().Compare(b.StartedAt()), cmp.Compare(a.Serial, b.Serial))
}

func byLastPlayed(a, b game.Scored, zone *time.Location) int {
	return cmp.Or(lastPlayed(a, zone).Compare(lastPlayed(b, zone)), cmp.Compare(a.Serial, b.Serial))
}

// lastPlayed is when a game last got a new row. A correction, a note or a stop does not count. For a game that was
// entered afterwards it is the game's date, except while someone is adding rows to it.
func lastPlayed(s game.Scored, zone *time.Location) time.Time {
	beingAddedTo := !s.Sheet.Over() && s.PlayedUntil().After(s.StartedAt())
	if s.EnteredAfterwards(zone) && !beingAddedTo {
		return s.Day()
	}
	return s.PlayedUntil()
}
