package history

import (
	"cmp"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Spellings maps a name in a file or a form, after tables.Fold, to the table's player who is meant: "mormor" to Anne, for example.
type Spellings map[string]tables.Player

func (s Spellings) of(name string) string { return cmp.Or(s[tables.Fold(name)].Name, name) }

// Meant returns the table's name for one of some people who sit together. If Bjorn has been merged into Bjørn, "Bjorn"
// gives "Bjørn". But beside Bjørn he must be someone else, and keeps his name.
func (s Spellings) Meant(name string, others []string) string {
	meant := s.of(name)
	if slices.ContainsFunc(others, func(other string) bool { return tables.SameName(s.of(other), meant) }) {
		return name
	}
	return meant
}

// Apply returns games with the table's names in place of the file's. It refuses to put one player in two seats.
func (s Spellings) Apply(games []game.Game) ([]game.Game, error) {
	games = slices.Clone(games)
	for i, g := range games {
		g.Log = slices.Clone(g.Log)
		for n, rev := range g.Log {
			if rev.Kind() != game.SetupChange {
				continue
			}
			g.Setup = *rev.Setup
			g.Players = slices.Clone(g.Players)
			for seat, p := range g.Players {
				g.Players[seat].Name = s.of(p.Name)
			}
			if err := tables.CheckNames(g.Names()...); err != nil {
				return nil, err
			}
			g.Log[n].Setup = new(g.Setup)
		}
		games[i] = g
	}
	return games, nil
}

// Fitting keeps the spellings that occur in some games, except any that would put one player in two seats.
func (s Spellings) Fitting(games []game.Game) Spellings {
	fitting := Spellings{}
	clashes := map[string]bool{}
	for _, g := range games {
		seats := map[string]int{}
		for _, name := range g.Names() {
			seats[tables.Fold(s.of(name))]++
		}
		for _, name := range g.Names() {
			key := tables.Fold(name)
			clashes[key] = clashes[key] || seats[tables.Fold(s.of(name))] > 1
			if player, known := s[key]; known {
				fitting[key] = player
			}
		}
	}
	maps.DeleteFunc(fitting, func(key string, _ tables.Player) bool { return clashes[key] })
	return fitting
}

// FittingAll is Fitting for a whole collection, with its bin and the players who have no games.
func (s Spellings) FittingAll(c Collection) Spellings {
	fitting := s.Fitting(c.AllGames())
	for _, name := range c.IdlePlayers() {
		if player, known := s[tables.Fold(name)]; known {
			fitting[tables.Fold(name)] = player
		}
	}
	return fitting
}

// Respelt returns the collection with its Spellings applied to all that it holds. Someone who is taken for another
// player leaves their renames behind, since that player never had those names.
func (c Collection) Respelt() (Collection, error) {
	games, gamesErr := c.Spellings.Apply(c.Games)
	bin, binErr := c.Spellings.Apply(c.Bin)
	if err := cmp.Or(gamesErr, binErr); err != nil {
		return c, err
	}
	players := slices.Clone(c.Players)
	for i, name := range players {
		players[i] = c.Spellings.of(name)
	}
	remembered := Spellings{}
	for key, player := range c.Remembered {
		remembered[key] = tables.Player{Name: c.Spellings.of(player.Name)}
	}
	c.Games, c.Bin, c.Players, c.Remembered = games, bin, players, remembered
	c.Renames = slices.DeleteFunc(slices.Clone(c.Renames), func(change NameChange) bool {
		return change.Player != "" && !tables.SameName(c.Spellings.of(change.Player), change.Player)
	})
	return c, nil
}
