package replica

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// Former is a table as a phone had it when it learned of a restore. The phone sends it with each update,
// until the server lacks nothing of it, and none of its games is lost or waiting.
type Former struct {
	Table Table `json:"table"`
	// Lacks is what the server last said that it lacks, in the player's language.
	Lacks []string `json:"lacks,omitempty"`
	// Send says that someone has asked for that to be put back.
	Send bool `json:"send,omitempty"`
}

// CheckSize returns a refusal for more than a table can have. It leaves room for those who have been merged or deleted.
func (f Former) CheckSize() error {
	switch players := f.Table.Players; {
	case len(f.Table.Seasons) > limits.Seasons:
		return history.TooManySeasons
	case len(players) > 2*limits.Players:
		return refusal.Error{Code: tables.TooManyPlayers, Text: players[len(players)-1].Name}
	}
	return nil
}

// Matched is a former table, lined up with the server's.
type Matched struct {
	former, now Table
	// same leads from a former player's ID to the same person on the server, where that has had them all along.
	same map[int64]TablePlayer
	// heirs leads from a former player's ID to the player on the server who stands for them, and for all merged into them.
	heirs map[int64]TablePlayer
	// outdated has the folded names that players on the server had given up by the time of the former table.
	outdated map[string]bool
}

// Match finds each former player on the server: by ID and stamp, or by name if they came after the backup.
func Match(former, now Table) Matched {
	m := Matched{former: former, now: now, same: map[int64]TablePlayer{}, heirs: map[int64]TablePlayer{}, outdated: map[string]bool{}}
	byID, byName := map[int64]TablePlayer{}, map[string]TablePlayer{}
	for _, p := range now.Players {
		byID[p.ID], byName[tables.Fold(p.Name)] = p, p
	}
	for _, p := range former.Players {
		own, exists := byID[p.ID]
		if !exists || former.Stamps[p.ID] != now.Stamps[p.ID] {
			continue
		}
		own = byID[own.keptID()]
		m.same[p.ID] = own
		if _, hasHeir := m.heirs[p.keptID()]; !hasHeir || p.MergedInto == 0 {
			m.heirs[p.keptID()] = own
		}
	}
	for _, merge := range m.merges() {
		m.outdated[tables.Fold(merge.Player.Name)] = true
	}
	for _, name := range m.playersNames() {
		m.outdated[tables.Fold(name.Rename.From)] = true
	}
	for _, p := range former.Players {
		_, hasHeir := m.heirs[p.ID]
		named, exists := byName[tables.Fold(p.Name)]
		if exists && !hasHeir && p.MergedInto == 0 && !m.outdated[tables.Fold(p.Name)] {
			m.heirs[p.ID] = named
		}
	}
	return m
}

// keptID is the player's own ID, or that of the one whom they have been merged into.
func (p TablePlayer) keptID() int64 {
	if p.MergedInto != 0 {
		return p.MergedInto
	}
	return p.ID
}

// Translate gives a game the players that the server has for those of the former table. The error is a refusal.
func (m Matched) Translate(g Game) (Game, error) {
	g.Players, g.Log = slices.Clone(g.Players), slices.Clone(g.Log)
	newIDs := map[int64]int64{}
	for i, p := range g.Players {
		translated, err := m.player(p)
		if err != nil {
			return Game{}, err
		}
		if translated.ID <= 0 {
			translated.ID = int64(-1 - i)
		}
		g.Players[i], newIDs[p.ID] = translated, translated.ID
	}
	for i, rev := range g.Log {
		g.Log[i].Seats = nil
		for _, id := range rev.Seats {
			g.Log[i].Seats = append(g.Log[i].Seats, newIDs[id])
		}
	}
	return g, nil
}

// player has no ID if the server is to go by the name.
func (m Matched) player(p Player) (Player, error) {
	if slices.ContainsFunc(m.now.Players, func(own TablePlayer) bool { return own.ID == p.ID && own.Name == p.Name }) {
		return p, nil
	}
	if index := m.former.WhoIs(p.ID, p.Name); index >= 0 {
		then := m.former.Players[index]
		if heir, found := m.heirs[then.ID]; found {
			return Player{ID: heir.ID, Name: heir.Name}, nil
		}
		p = Player{Name: then.Name}
	}
	if m.outdated[tables.Fold(p.Name)] {
		return Player{}, refusal.Error{Code: Namesakes, Text: p.Name}
	}
	return p, nil
}
