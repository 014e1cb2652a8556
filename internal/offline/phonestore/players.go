package phonestore

import (
	"context"
	"maps"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// Players lists a table's players by name.
func (s *Store) Players(_ context.Context, table int64) ([]tables.Player, error) {
	t := s.table(table)
	if t == nil {
		return nil, nil
	}
	players := t.inOrderOfArrival()
	slices.SortFunc(players, func(a, b tables.Player) int { return strings.Compare(tables.Fold(a.Name), tables.Fold(b.Name)) })
	return players, nil
}

// Spellings gives the other names that a table's players are known by, except those that now are some player's own.
func (s *Store) Spellings(_ context.Context, table int64) (history.Spellings, error) {
	t := s.table(table)
	if t == nil {
		return nil, nil
	}
	spellings := maps.Clone(t.Spellings)
	for _, p := range t.inOrderOfArrival() {
		delete(spellings, tables.Fold(p.Name))
	}
	return spellings, nil
}

// inOrderOfArrival lists the table's players now. Those whom the phone has added come last.
func (t *table) inOrderOfArrival() []tables.Player {
	var players []tables.Player
	for _, p := range t.Players {
		if p.Listed() {
			players = append(players, p.Player)
		}
	}
	return players
}

// include adds those of an unsent game's players who are new to the table, and brings back the deleted who play in it.
func (t *table) include(players []replica.Player) {
	for _, p := range players {
		index := t.WhoIs(p.ID, p.Name)
		if index < 0 {
			index = t.add(p.Name)
		}
		if known := &t.Players[index]; known.Colour == 0 && p.Colour != 0 {
			known.Colour = p.Colour
			known.Deleted = false
		}
	}
}

// add gives a new player the next negative ID, and returns their index.
func (t *table) add(name string) int {
	var lowest int64
	for _, p := range t.Players {
		lowest = min(lowest, p.ID)
	}
	t.Players = append(t.Players, replica.TablePlayer{Player: tables.Player{ID: lowest - 1, Name: name}})
	return len(t.Players) - 1
}

// seat returns a game with the table's players in all its setups. It adds those who are new and gives them colours,
// so call it on a table that can be thrown away.
func (t *table) seat(g game.Game) game.Game {
	for _, rev := range g.Versions(game.SetupKey) {
		for _, p := range rev.Setup.Players {
			if t.WhoIs(p.ID, p.Name) < 0 {
				t.add(p.Name)
			}
		}
	}
	var playing []int64
	for _, p := range g.PlayersAt(g.Participants()) {
		known := &t.Players[t.WhoIs(p.ID, p.Name)]
		known.Deleted = false
		playing = append(playing, known.ID)
	}
	for _, p := range tables.ColourNewcomers(t.inOrderOfArrival(), playing) {
		t.Players[t.WhoIs(p.ID, p.Name)].Colour = p.Colour
	}
	g.Log = slices.Clone(g.Log)
	for i, rev := range g.Log {
		if rev.Setup != nil {
			setup := *rev.Setup
			setup.Players = nil
			for _, p := range rev.Setup.Players {
				setup.Players = append(setup.Players, t.Players[t.WhoIs(p.ID, p.Name)].Player)
			}
			g.Log[i].Setup = &setup
		}
	}
	return g
}

// people gives games the names and colours that the table has now.
func (t *table) people() replica.People {
	named := replica.AsNamed()
	return replica.People{
		Player: func(p replica.Player) tables.Player {
			if index := t.WhoIs(p.ID, p.Name); index >= 0 {
				return t.Players[index].Player
			}
			return named.Player(p)
		},
		Phone: func(p replica.Phone) tables.Phone {
			if phone, known := t.phones[p.ID]; known {
				return phone
			}
			return named.Phone(p)
		},
	}
}
