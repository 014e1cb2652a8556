package tournament

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// Played is a tournament with its games.
type Played struct {
	Tournament
	TableID int64
	// Heats are in order. One whose games are all in the bin is left out.
	Heats []Heat
	// Standings has everyone who has sat in a game, the best first.
	Standings []Standing
}

// Heat is the games that run side by side, by their numbers.
type Heat struct {
	Number int
	Games  []game.Scored
}

// Standing is one person's line in the standings.
type Standing struct {
	stats.PlaceLine
	Who tables.Player
}

// With puts a tournament together with those of its games that are not in the bin.
func (t Tournament) With(table int64, games []game.Game) Played {
	p := Played{Tournament: t, TableID: table}
	for _, g := range slices.SortedStableFunc(slices.Values(games), inOrderOfPlay) {
		if p.Latest().Number != g.Tournament.Heat {
			p.Heats = append(p.Heats, Heat{Number: g.Tournament.Heat})
		}
		heat := &p.Heats[len(p.Heats)-1]
		heat.Games = append(heat.Games, g.Score())
	}
	p.Standings = standingsOf(p.Games())
	return p
}

func inOrderOfPlay(a, b game.Game) int {
	return cmp.Or(cmp.Compare(a.Tournament.Heat, b.Tournament.Heat), cmp.Compare(a.Tournament.Number, b.Tournament.Number))
}

func standingsOf(games []game.Scored) []Standing {
	var summaries []*stats.Game
	people := map[int64]tables.Player{}
	for _, g := range games {
		for _, player := range g.Players {
			if _, met := people[player.ID]; !met {
				people[player.ID] = player
			}
		}
		summaries = append(summaries, stats.Summarize(stats.Label{Heat: g.Tournament.Heat}, g.PlayerIDs(), g.Sheet))
	}
	var standings []Standing
	for _, line := range stats.RankByPlacePoints(summaries) {
		standings = append(standings, Standing{line, people[line.Player]})
	}
	return standings
}

// Games lists the games of all the heats, in order.
func (p Played) Games() []game.Scored {
	var games []game.Scored
	for _, heat := range p.Heats {
		games = append(games, heat.Games...)
	}
	return games
}

// Latest returns the last heat that was drawn. It is the zero Heat if there is none.
func (p Played) Latest() Heat {
	if len(p.Heats) == 0 {
		return Heat{}
	}
	return p.Heats[len(p.Heats)-1]
}

// HasResults reports whether any game has counted yet.
func (p Played) HasResults() bool {
	return slices.ContainsFunc(p.Standings, func(s Standing) bool { return s.Games > 0 })
}

// Winners lists those who share the first place, once the tournament has ended.
func (p Played) Winners() []tables.Player {
	var winners []tables.Player
	for _, s := range p.Standings {
		if p.Ended && s.Place == 1 && s.Games > 0 {
			winners = append(winners, s.Who)
		}
	}
	return winners
}

// Evening is the date of the first game's evening, or "" if there is no game.
func (p Played) Evening() string {
	if len(p.Heats) == 0 {
		return ""
	}
	return p.Heats[0].Games[0].Evening()
}

// restsAfter is how long after its latest heat was last played a tournament stops being on. It lasts through a night.
const restsAfter = 24 * time.Hour

// IsOn reports whether a tournament is being played: it has not ended, and has not been left lying.
func (p Played) IsOn(now time.Time) bool {
	return !p.Ended && slices.ContainsFunc(p.Latest().Games, func(g game.Scored) bool { return now.Sub(g.PlayedUntil()) < restsAfter })
}

// People lists those who are seated in a heat, game by game, and each once.
func (h Heat) People() []tables.Player {
	var people []tables.Player
	for _, g := range h.Games {
		for _, player := range g.SeatedPlayers() {
			if !slices.ContainsFunc(people, func(met tables.Player) bool { return met.ID == player.ID }) {
				people = append(people, player)
			}
		}
	}
	return people
}

// Double is someone who is seated at two games of one heat, as after a slip in a line-up or a correction.
type Double struct {
	Name                string
	Heat, First, Second int
}

// Doubles lists them, for the organiser to put right.
func (p Played) Doubles() []Double {
	var doubles []Double
	for _, heat := range p.Heats {
		firstAt := map[int64]int{}
		for _, g := range heat.Games {
			for _, player := range g.SeatedPlayers() {
				if first, met := firstAt[player.ID]; met {
					doubles = append(doubles, Double{player.Name, heat.Number, first, g.Tournament.Number})
				} else {
					firstAt[player.ID] = g.Tournament.Number
				}
			}
		}
	}
	return doubles
}

// HasExactly reports whether a heat has just these people.
func (h Heat) HasExactly(names []string) bool {
	people := h.People()
	isMissing := func(name string) bool { return tables.IndexNamed(people, name) < 0 }
	return len(people) == len(names) && !slices.ContainsFunc(names, isMissing)
}

// GameOf returns the game where someone is seated in a heat.
func (h Heat) GameOf(name string) (game.Scored, bool) {
	for _, g := range h.Games {
		if tables.IndexNamed(g.SeatedPlayers(), name) >= 0 {
			return g, true
		}
	}
	return game.Scored{}, false
}

// Unfinished lists the games of a heat that are not over.
func (h Heat) Unfinished() []game.Scored {
	return slices.DeleteFunc(slices.Clone(h.Games), func(g game.Scored) bool { return g.Sheet.Over() })
}

// HasBegun reports whether anything has been written on a game's sheet, or the game has been stopped.
func HasBegun(g game.Scored) bool { return len(g.Rows) > 0 || g.Sheet.Over() }

// HasBegun reports whether any of a heat's games has.
func (h Heat) HasBegun() bool { return slices.ContainsFunc(h.Games, HasBegun) }

// Waiting lists the people in a heat whose games have not begun.
func (h Heat) Waiting() []tables.Player {
	h.Games = slices.DeleteFunc(slices.Clone(h.Games), HasBegun)
	return h.People()
}

// DrawID tells one draw from another, also of the same heat. A form carries it, to say which draw it follows.
func (h Heat) DrawID() string {
	if len(h.Games) == 0 {
		return "none"
	}
	return h.Games[0].ID
}

// HasRoomFor reports whether a game could be in the heat that it names, without anyone playing twice there.
func (p Played) HasRoomFor(g game.Game) bool {
	at := g.Tournament
	if at.Heat < 1 || at.Heat > limits.Heats || at.Number < 1 || at.Number > MostGames {
		return false
	}
	return !slices.ContainsFunc(p.Games(), func(other game.Scored) bool {
		sitsInBoth := func(name string) bool { return tables.IndexNamed(other.SeatedPlayers(), name) >= 0 }
		return other.Tournament.Heat == at.Heat && slices.ContainsFunc(g.ParticipantNames(), sitsInBoth)
	})
}
