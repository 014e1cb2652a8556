package phonestore

import (
	"errors"
	"slices"
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/offline/replica"
)

// UnsentOrLost lists the unsent games, and those that the server has lost, each in the order that they were begun.
// They are there also if their table is not.
func (s *Store) UnsentOrLost() (unsent []replica.UnsentOrLost, err error) {
	lost, err := s.lost()
	for _, w := range s.unsent {
		if !w.OnlyBid() {
			unsent = append(unsent, replica.UnsentOrLost{Game: s.asKnown(w), Refused: w.Refused})
		}
	}
	for _, w := range lost {
		unsent = append(unsent, replica.UnsentOrLost{Game: s.asKnown(w), Lost: true})
	}
	return unsent, err
}

// lost lists the games that the server has lost. It leaves out one that is also waiting, since the waiting version is
// the one in use.
func (s *Store) lost() ([]replica.Unsent, error) {
	lost, err := decode[replica.Unsent](s.storage.List(LostPrefix))
	slices.SortFunc(lost, inOrderBegun)
	return slices.DeleteFunc(lost, func(w replica.Unsent) bool { return s.unsentIndex(w.Game.ID) >= 0 }), err
}

func (s *Store) asKnown(w replica.Unsent) game.Game {
	if t := s.tableOf(w.Game); t != nil {
		return w.Game.Replay(t.people())
	}
	return w.Game.Replay(replica.AsNamed())
}

// Snapshots lists the tables of which the server has lost something in a restore.
func (s *Store) Snapshots() ([]replica.Snapshot, error) {
	snapshots, err := decode[replica.Snapshot](s.storage.List(SnapshotPrefix))
	return slices.DeleteFunc(snapshots, func(f replica.Snapshot) bool { return len(f.LostChanges) == 0 }), err
}

func snapshotKey(table int64) string { return SnapshotPrefix + strconv.FormatInt(table, 10) }

// SendBack marks everything that the server has lost to be sent with the next update.
func (s *Store) SendBack() error {
	lost, lostErr := s.lost()
	snapshots, snapshotsErr := decode[replica.Snapshot](s.storage.List(SnapshotPrefix))
	if err := errors.Join(lostErr, snapshotsErr); err != nil {
		return err
	}
	moves := map[string]string{}
	for i, w := range lost {
		lost[i].SentBack = true
		moves[LostPrefix+w.Game.ID] = ""
		moves[UnsentPrefix+w.Game.ID] = encode(lost[i])
	}
	for _, snapshot := range snapshots {
		snapshot.Send = true
		moves[snapshotKey(snapshot.Table.ID)] = encode(snapshot)
	}
	if err := s.storage.Put(moves); err != nil {
		return err
	}
	s.unsent = append(s.unsent, lost...)
	s.arrange()
	return nil
}

// Discard erases the snapshots of some tables, and some games that the server has refused or lost. A game that is only
// waiting to be sent is never erased.
func (s *Store) Discard(ids []string, snapshots []int64) error {
	isDiscarded := func(w replica.Unsent) bool { return w.Refused != "" && slices.Contains(ids, w.Game.ID) }
	removals := map[string]string{}
	for _, table := range snapshots {
		removals[snapshotKey(table)] = ""
	}
	for _, id := range ids {
		removals[LostPrefix+id] = ""
	}
	for _, w := range s.unsent {
		if isDiscarded(w) {
			removals[UnsentPrefix+w.Game.ID] = ""
		}
	}
	listings, err := decode[listing](s.storage.List(ListingPrefix))
	if err != nil {
		return err
	}
	for _, l := range listings {
		if l.Missing && slices.Contains(ids, l.ID) {
			removals[ListingPrefix+l.ID] = ""
			removals[GamePrefix+l.ID] = ""
		}
	}
	if err := s.storage.Put(removals); err != nil {
		return err
	}
	s.unsent = slices.DeleteFunc(s.unsent, isDiscarded)
	s.listings = nil
	clear(s.games)
	s.arrange()
	return nil
}
