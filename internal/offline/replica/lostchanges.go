package replica

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// ChangeKind is a kind of change, other than to a game, that a restore can lose.
type ChangeKind string

// The kinds of LostChange.
const (
	LostName       ChangeKind = "name"
	LostMerge      ChangeKind = "merge"
	LostDeletion   ChangeKind = "deletion"
	LostRetirement ChangeKind = "retirement"
	LostColour     ChangeKind = "colour"
	LostSeason     ChangeKind = "season"
)

// LostChange is one thing that a snapshot has and the server does not. Its IDs are the server's.
type LostChange struct {
	Kind   ChangeKind
	Rename tables.Rename
	// Player has the Colour and Retired that they are to get. Kept is the player whom they are merged into.
	Player, Kept tables.Player
	Season       history.Season
	// Cause is why it could not be put back, if that has been tried.
	Cause error
}

// LostChanges lists what the server has lost, in the order that it must be put back.
func (m Matched) LostChanges() []LostChange {
	return slices.Concat(m.merges(), m.playersNames(), m.otherNames(), m.settings(), m.seasons())
}

func (m Matched) merges() (lost []LostChange) {
	for _, p := range m.snapshot.Players {
		own, found := m.same[p.ID]
		if current := m.current[p.keptID()]; found && own.ID != current.ID {
			lost = append(lost, LostChange{Kind: LostMerge, Player: own.Player, Kept: current.Player})
		}
	}
	return lost
}

// playersNames lists the lost renames of players. It leaves alone a name that has been given since the restore.
func (m Matched) playersNames() (lost []LostChange) {
	earlier := map[int64][]string{}
	for _, r := range m.snapshot.Renames {
		if r.Kind == tables.APlayer {
			earlier[r.Subject] = append(earlier[r.Subject], r.From)
		}
	}
	for _, p := range m.snapshot.Players {
		current, found := m.current[p.ID]
		if !found || !p.Listed() || current.Name == p.Name {
			continue
		}
		if wasMergedIntoThem := current.ID != m.same[p.ID].ID; wasMergedIntoThem || slices.Contains(earlier[p.ID], current.Name) {
			lost = append(lost, renaming(tables.APlayer, current.ID, current.Name, p.Name))
		}
	}
	return lost
}

func (m Matched) otherNames() (lost []LostChange) {
	if m.snapshot.Name != m.now.Name {
		lost = append(lost, renaming(tables.ATable, m.now.ID, m.now.Name, m.snapshot.Name))
	}
	phones := map[int64]tables.Phone{}
	for _, p := range m.snapshot.Phones {
		phones[p.ID] = p
	}
	for _, own := range m.now.Phones {
		if then, found := phones[own.ID]; found && then.JoinedAt == own.JoinedAt && then.Name != own.Name {
			lost = append(lost, renaming(tables.APhone, own.ID, own.Name, then.Name))
		}
	}
	return lost
}

func renaming(kind tables.Named, subject int64, from, to string) LostChange {
	return LostChange{Kind: LostName, Rename: tables.Rename{Kind: kind, Subject: subject, From: from, To: to}}
}

func (m Matched) settings() (lost []LostChange) {
	for _, p := range m.snapshot.Players {
		current, found := m.current[p.ID]
		if !found || !current.Listed() {
			continue
		}
		wanted := tables.Player{ID: current.ID, Name: current.Name, Retired: p.Retired, Colour: p.Colour}
		if p.Deleted {
			lost = append(lost, LostChange{Kind: LostDeletion, Player: wanted})
			continue
		}
		if p.Retired != current.Retired {
			lost = append(lost, LostChange{Kind: LostRetirement, Player: wanted})
		}
		if p.Colour != current.Colour && tables.IsColour(p.Colour) {
			lost = append(lost, LostChange{Kind: LostColour, Player: wanted})
		}
	}
	return lost
}

func (m Matched) seasons() (lost []LostChange) {
	sorted := func(ids []string) []string { return slices.Sorted(slices.Values(ids)) }
	for _, season := range slices.Backward(m.snapshot.Seasons) { // in the order that they were made, where the dates are alike
		own, found := season.Among(m.now.Seasons)
		if !found || own.Terms != season.Terms || !slices.Equal(sorted(own.LeftOut), sorted(season.LeftOut)) {
			lost = append(lost, LostChange{Kind: LostSeason, Season: season})
		}
	}
	return lost
}
