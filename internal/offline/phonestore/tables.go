package phonestore

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
)

// table is a table of the copy, with its Players in the order that they were added.
type table struct {
	replica.Table
	phones map[int64]tables.Phone
}

func newTable(copied replica.Table) *table {
	t := &table{Table: copied, phones: map[int64]tables.Phone{}}
	t.Players = slices.SortedFunc(slices.Values(copied.Players), func(a, b replica.TablePlayer) int { return cmp.Compare(a.ID, b.ID) })
	for _, phone := range copied.Phones {
		t.phones[phone.ID] = phone
	}
	return t
}

// ownTable stands in for the one that the server will make for a phone that has none.
func ownTable() *table {
	me := tables.Phone{ID: -1, TableID: tables.OwnTable, Number: 1}
	return newTable(replica.Table{ID: tables.OwnTable, Me: me.ID, Phones: []tables.Phone{me}, Seated: []int64{me.ID}})
}

func (t *table) me() tables.Phone { return t.phones[t.Me] }

// table returns nil for a table that is not in the copy.
func (s *Store) table(id int64) *table {
	return s.tableWhere(func(t *table) bool { return t.ID == id })
}

// tableOf returns a game's table. It is nil also if a restore has given that table's ID to another.
func (s *Store) tableOf(g replica.Game) *table {
	return s.tableWhere(func(t *table) bool { return t.ID == g.Table && t.Made == g.TableMade })
}

func (s *Store) tableWhere(matches func(*table) bool) *table {
	if index := slices.IndexFunc(s.tables, matches); index >= 0 {
		return s.tables[index]
	}
	return nil
}

func phoneAt(t *table) (tables.Phone, error) {
	if t == nil {
		return tables.Phone{}, game.ErrNotFound
	}
	return t.me(), nil
}

// PhoneFor returns the phone's membership of a table. It also takes tables.CurrentTable and tables.OwnTable.
func (s *Store) PhoneFor(_ context.Context, _ string, id int64) (tables.Phone, error) {
	if id != tables.CurrentTable && id != tables.OwnTable {
		return phoneAt(s.table(id))
	}
	if t := s.tableWhere(func(t *table) bool { return id == tables.CurrentTable || t.me().Number == 1 }); t != nil {
		return t.me(), nil
	}
	return tables.Phone{}, nil
}

// PhoneBeside returns the phone's membership of a player's table.
func (s *Store) PhoneBeside(_ context.Context, _ string, player int64) (tables.Phone, error) {
	return phoneAt(s.tableWhere(func(t *table) bool {
		return slices.ContainsFunc(t.Players, func(p replica.TablePlayer) bool { return p.ID == player })
	}))
}

// PhoneInSeason returns the phone's membership of a season's table.
func (s *Store) PhoneInSeason(_ context.Context, _ string, season int64) (tables.Phone, error) {
	return phoneAt(s.tableWhere(func(t *table) bool {
		return slices.ContainsFunc(t.Seasons, func(own history.Season) bool { return own.ID == season })
	}))
}

// PhonesOf lists the phone's memberships of all its tables, the current one first.
func (s *Store) PhonesOf(context.Context, string) ([]tables.Phone, error) {
	var phones []tables.Phone
	for _, t := range s.tables {
		phones = append(phones, t.me())
	}
	return phones, nil
}

// Phones lists the phones that sit at a table.
func (s *Store) Phones(_ context.Context, id int64) ([]tables.Phone, error) {
	t := s.table(id)
	if t == nil {
		return nil, nil
	}
	return slices.DeleteFunc(slices.Clone(t.Phones), func(p tables.Phone) bool { return !slices.Contains(t.Seated, p.ID) }), nil
}

// Seasons lists a table's seasons, the last begun first.
func (s *Store) Seasons(_ context.Context, id int64) ([]history.Season, error) {
	if t := s.table(id); t != nil {
		return slices.Clone(t.Seasons), nil
	}
	return nil, nil
}

// Tournaments lists a table's tournaments, the last made first.
func (s *Store) Tournaments(_ context.Context, id int64) ([]tournament.Tournament, error) {
	if t := s.table(id); t != nil {
		return slices.Clone(t.Tournaments), nil
	}
	return nil, nil
}

// Table returns a table, with no invite.
func (s *Store) Table(_ context.Context, id int64) (tables.Table, error) {
	t := s.table(id)
	if t == nil {
		return tables.Table{}, game.ErrNotFound
	}
	players := t.inOrderOfArrival()
	regulars := game.Setup{Players: players[:min(len(players), tables.RegularsNamed)]}.Names()
	games, err := s.listed(history.Filter{Table: id})
	return tables.Table{ID: id, Name: t.Name, Regulars: strings.Join(regulars, ", "), Phones: len(t.Seated), Games: len(games)}, err
}

// ChooseTable changes the current table on this phone, until the server's next update says which it is.
func (s *Store) ChooseTable(_ context.Context, phone tables.Phone) error {
	index := slices.IndexFunc(s.copied, func(t replica.Table) bool { return t.ID == phone.TableID })
	if index <= 0 {
		return nil
	}
	reordered := slices.Concat(s.copied[index:index+1], s.copied[:index], s.copied[index+1:])
	if err := s.storage.Put(map[string]string{TablesKey: encode(reordered)}); err != nil {
		return err
	}
	s.copied = reordered
	s.arrange()
	return nil
}

// Rename needs the server, since a name holds for every game and every phone.
func (s *Store) Rename(_ context.Context, _ tables.Phone, renames ...tables.Rename) error {
	if len(renames) > 0 {
		return game.ErrNeedsServer
	}
	return nil
}

// Renames lists the changes of name that belong in a game's change log.
func (s *Store) Renames(_ context.Context, g game.Scored) ([]tables.Rename, error) {
	return g.Concerning(s.table(g.TableID).Renames), nil
}
