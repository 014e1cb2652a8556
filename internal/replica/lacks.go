package replica

import (
	"slices"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// ChangeKind is a kind of change, other than to a game, that a restore can lose.
type LackKind string

// The kinds of LostChange.
const (
	LacksName       LackKind = "name"
	LacksMerge      LackKind = "merge"
	LacksDeletion   LackKind = "deletion"
	LacksRetirement LackKind = "retirement"
	LacksColour     LackKind = "colour"
	LacksSeason     LackKind = "season"
)

// LostChange is one thing that a snapshot has and the server does not. Its IDs are the server's.
type Lack struct {
	Kind   LackKind
	Rename tables.Rename
	// Player has the Colour and Retired that they are to get. Kept is the player whom they are merged into.
	Player, Kept tables.Player
	Season       history.Season
	// Cause is why it could not be put back, if that has been tried.
	Cause error
}

// LostChanges lists what the server has lost, in the order that it must be put back.
func (m Matched) Lacks() []Lack {
	return slices.Concat(m.merges(), m.playersNames(), m.otherNames(), m.settings(), m.seasons())
}

func (m Matched) merges() (lacks []Lack) {
	for _, p := range m.former.Players {
		own, found := m.same[p.ID]
		if heir := m.heirs[p.keptID()]; found && own.ID != heir.ID {
			lacks = append(lacks, Lack{Kind: LacksMerge, Player: own.Player, Kept: heir.Player})
		}
	}
	return lacks
}

// playersNames lists the lost renames of players. It leaves alone a name that has been given since the restore.
func (m Matched) playersNames() (lacks []Lack) {
	earlier := map[int64][]string{}
	for _, r := range m.former.Renames {
		if r.Kind == tables.APlayer {
			earlier[r.Subject] = append(earlier[r.Subject], r.From)
		}
	}
	for _, p := range m.former.Players {
		heir, found := m.heirs[p.ID]
		if !found || !p.Listed() || heir.Name == p.Name {
			continue
		}
		if wasMergedIntoThem := heir.ID != m.same[p.ID].ID; wasMergedIntoThem || slices.Contains(earlier[p.ID], heir.Name) {
			lacks = append(lacks, renaming(tables.APlayer, heir.ID, heir.Name, p.Name))
		}
	}
	return lacks
}

func (m Matched) otherNames() (lacks []Lack) {
	if m.former.Name != m.now.Name {
		lacks = append(lacks, renaming(tables.ATable, m.now.ID, m.now.Name, m.former.Name))
	}
	phones := map[int64]tables.Phone{}
	for _, p := range m.former.Phones {
		phones[p.ID] = p
	}
	for _, own := range m.now.Phones {
		if then, found := phones[own.ID]; found && then.JoinedAt == own.JoinedAt && then.Name != own.Name {
			lacks = append(lacks, renaming(tables.APhone, own.ID, own.Name, then.Name))
		}
	}
	return lacks
}

func renaming(kind tables.Named, subject int64, from, to string) Lack {
	return Lack{Kind: LacksName, Rename: tables.Rename{Kind: kind, Subject: subject, From: from, To: to}}
}

func (m Matched) settings() (lacks []Lack) {
	for _, p := range m.former.Players {
		heir, found := m.heirs[p.ID]
		if !found || !heir.Listed() {
			continue
		}
		wanted := tables.Player{ID: heir.ID, Name: heir.Name, Retired: p.Retired, Colour: p.Colour}
		if p.Deleted {
			lacks = append(lacks, Lack{Kind: LacksDeletion, Player: wanted})
			continue
		}
		if p.Retired != heir.Retired {
			lacks = append(lacks, Lack{Kind: LacksRetirement, Player: wanted})
		}
		if p.Colour != heir.Colour && tables.IsColour(p.Colour) {
			lacks = append(lacks, Lack{Kind: LacksColour, Player: wanted})
		}
	}
	return lacks
}

func (m Matched) seasons() (lacks []Lack) {
	sorted := func(ids []string) []string { return slices.Sorted(slices.Values(ids)) }
	for _, season := range slices.Backward(m.former.Seasons) { // in the order that they were made, where the dates are alike
		own, found := season.Among(m.now.Seasons)
		if !found || own.Terms != season.Terms || !slices.Equal(sorted(own.LeftOut), sorted(season.LeftOut)) {
			lacks = append(lacks, Lack{Kind: LacksSeason, Season: season})
		}
	}
	return lacks
}
