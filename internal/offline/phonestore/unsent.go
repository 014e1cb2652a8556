package phonestore

import (
	"errors"
	"slices"
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/offline/replica"
)

// Unsent lists the games that are waiting, and those that the server has lost, each in the order that they were begun.
// They are there also if their table is not.
func (s *Store) Unsent() (unsent []replica.Unsent, err error) {
	lost, err := s.lost()
	for _, w := range s.waiting {
		if !w.OnlyBid() {
			unsent = append(unsent, replica.Unsent{Game: s.asKnown(w), Refused: w.Refused})
		}
	}
	for _, w := range lost {
		unsent = append(unsent, replica.Unsent{Game: s.asKnown(w), Lost: true})
	}
	return unsent, err
}

// lost lists the games that the server has lost. It leaves out one that is also waiting, since the waiting version is
// the one in use.
func (s *Store) lost() ([]replica.Waiting, error) {
	lost, err := decode[replica.Waiting](s.storage.List(LostPrefix))
	slices.SortFunc(lost, inOrderBegun)
	return slices.DeleteFunc(lost, func(w replica.Waiting) bool { return s.waitingAs(w.Game.ID) >= 0 }), err
}

func (s *Store) asKnown(w replica.Waiting) game.Game {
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
		moves[WaitingPrefix+w.Game.ID] = encode(lost[i])
	}
	for _, snapshot := range snapshots {
		snapshot.Send = true
		moves[snapshotKey(snapshot.Table.ID)] = encode(snapshot)
	}
	if err := s.storage.Put(moves); err != nil {
		return err
	}
	s.waiting = append(s.waiting, lost...)
	s.arrange()
	return nil
}

// Discard erases the snapshots of some tables, and some games that the server has refused or lost. A game that is only
// waiting to be sent is never erased.
func (s *Store) Discard(ids []string, snapshots []int64) error {
	isDiscarded := func(w replica.Waiting) bool { return w.Refused != "" && slices.Contains(ids, w.Game.ID) }
	removals := map[string]string{}
	for _, table := range snapshots {
		removals[snapshotKey(table)] = ""
	}
	for _, id := range ids {
		removals[LostPrefix+id] = ""
	}
	for _, w := range s.waiting {
		if isDiscarded(w) {
			removals[WaitingPrefix+w.Game.ID] = ""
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
	s.waiting = slices.DeleteFunc(s.waiting, isDiscarded)
	s.listings = nil
	clear(s.games)
	s.arrange()
	return nil
}
