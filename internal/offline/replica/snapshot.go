package replica

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// Snapshot is a table as a phone had it when it learned of a restore. It shows what the server has lost, and says who
// is who in the phone's games. The phone sends it with each update, until nothing is lost and none of its games is waiting.
type Snapshot struct {
	Table Table `json:"table"`
	// LostChanges has a sentence for each thing that the server last said it has lost, in the player's language.
	LostChanges []string `json:"lacks,omitempty"`
	// Send is set once a player has asked for those things to be put back.
	Send bool `json:"send,omitempty"`
}

// CheckSize returns a refusal for more than a table can have. It leaves room for those who have been merged or deleted.
func (s Snapshot) CheckSize() error {
	switch players := s.Table.Players; {
	case len(s.Table.Seasons) > limits.Seasons:
		return history.TooManySeasons
	case len(players) > 2*limits.Players:
		return refusal.Error{Code: tables.TooManyPlayers, Text: players[len(players)-1].Name}
	}
	return nil
}

// Matched pairs the players of a snapshot with those that the server has now.
type Matched struct {
	snapshot, now Table
	// same maps a player's ID in the snapshot to the same person on the server. It has only those who are in the backup.
	same map[int64]TablePlayer
	// current maps a player's ID in the snapshot to the server's player who stands for them, and for all merged into them.
	current map[int64]TablePlayer
	// outdated has the folded names that players have on the server, but had given up by the time of the snapshot. If
	// Per was renamed Pål after the backup and a new Per joined, "per" is outdated: the server's Per is not the phone's.
	outdated map[string]bool
}

// Match finds each of a snapshot's players on the server: by ID and token, or by name if they were added after the backup.
func Match(snapshot, now Table) Matched {
	m := Matched{snapshot: snapshot, now: now, same: map[int64]TablePlayer{}, current: map[int64]TablePlayer{}, outdated: map[string]bool{}}
	byID := map[int64]TablePlayer{}
	byName := map[string]TablePlayer{}
	for _, p := range now.Players {
		byID[p.ID] = p
		byName[tables.Fold(p.Name)] = p
	}
	for _, p := range snapshot.Players {
		own, exists := byID[p.ID]
		if !exists || snapshot.PlayerTokens[p.ID] != now.PlayerTokens[p.ID] {
			continue
		}
		own = byID[own.keptID()]
		m.same[p.ID] = own
		if _, isMatched := m.current[p.keptID()]; !isMatched || p.MergedInto == 0 {
			m.current[p.keptID()] = own
		}
	}
	for _, merge := range m.merges() {
		m.outdated[tables.Fold(merge.Player.Name)] = true
	}
	for _, name := range m.playersNames() {
		m.outdated[tables.Fold(name.Rename.From)] = true
	}
	for _, p := range snapshot.Players {
		_, isMatched := m.current[p.ID]
		named, exists := byName[tables.Fold(p.Name)]
		if exists && !isMatched && p.MergedInto == 0 && !m.outdated[tables.Fold(p.Name)] {
			m.current[p.ID] = named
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

// Translate rewrites a game that names the snapshot's players, so that it names the server's. The error is a refusal.
func (m Matched) Translate(g Game) (Game, error) {
	g.Players = slices.Clone(g.Players)
	g.Log = slices.Clone(g.Log)
	newIDs := map[int64]int64{}
	for i, p := range g.Players {
		translated, err := m.player(p)
		if err != nil {
			return Game{}, err
		}
		if translated.ID <= 0 {
			translated.ID = int64(-1 - i)
		}
		g.Players[i] = translated
		newIDs[p.ID] = translated.ID
	}
	for i, rev := range g.Log {
		g.Log[i].Seats = nil
		for _, id := range rev.Seats {
			g.Log[i].Seats = append(g.Log[i].Seats, newIDs[id])
		}
	}
	return g, nil
}

// player translates one player. The result has no ID if the server is to find or add them by name.
func (m Matched) player(p Player) (Player, error) {
	if slices.ContainsFunc(m.now.Players, func(own TablePlayer) bool { return own.ID == p.ID && own.Name == p.Name }) {
		return p, nil
	}
	if index := m.snapshot.WhoIs(p.ID, p.Name); index >= 0 {
		then := m.snapshot.Players[index]
		if current, found := m.current[then.ID]; found {
			return Player{ID: current.ID, Name: current.Name}, nil
		}
		p = Player{Name: then.Name}
	}
	if m.outdated[tables.Fold(p.Name)] {
		return Player{}, refusal.Error{Code: Namesakes, Text: p.Name}
	}
	return p, nil
}
