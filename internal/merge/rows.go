package merge

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// status is what has happened to a row since the phone and the server last agreed.
type status int

const (
	// known is a row that the phone has seen and left alone.
	known status = iota
	// added is new on its own side.
	added
	// addedLater came onto the sheet while the push was waiting. It is compared, but stays whatever is chosen.
	addedLater
	// changed was corrected or removed by the phone alone.
	changed
	// contested was changed on both sides.
	contested
)

// Row is a row of the server's sheet, or of the phone's.
type Row struct {
	// Key is the row's key on the sheet. For a row of the phone's, it is the ID of the entry that last wrote it.
	Key   string
	Round scoring.Round
	// At is when the row was entered.
	At time.Time
	// By is the phone that last wrote it.
	By tables.Phone

	status status
	// commonKey is set on both sides for a row that both have. It is the key of the sheet's row.
	twin string
	// entry is the last one to write a row of the phone's. For a row on the sheet, it is the one that removed it, if
	// any.
	entry Entry
	// versions has everything that a row on the sheet has said, also before it was corrected or entered anew.
	versions []scoring.Round
	account  account
	// lookalike is a round on the other side that may be the same hand, although it stands in another place.
	lookalike *Row
}

// knownHand says which hand a new row on the sheet records, where that can be told.
type account int

const (
	// ofRoundSeen is for a round that was undone and entered anew on the sheet, while the phone still has the old one.
	// It is then unlikely to be the phone's next round.
	ofRoundSeen account = iota + 1
	// ofRoundUndoneOnPhone is for a round that the phone has undone. The phone's next round may well be the same hand.
	ofRoundUndoneOnPhone
	// ofTheDraft is for the hand that the phone is still filling in. It is none of the rounds in the push.
	ofTheDraft
)

func (r *Row) isNew() bool { return r.status == added || r.status == addedLater }

// phoneRow is a row of the phone's sheet while the push is being replayed.
type held struct {
	// key is what the phone calls the row. commonKey is its key on the sheet, if it has one.
	key, twin string
	// agreed is the row's content when the two sides last agreed, and now is what it has become. Nil is no row.
	agreed, now *scoring.Round
	first, last Entry
}

func (h held) isChanged() bool {
	if h.agreed == nil || h.now == nil {
		return h.agreed != h.now
	}
	return !h.agreed.Equal(*h.now)
}

// replayPush applies the push's entries to the rows that the phone had seen.
func (c *Comparison) heldRows() []held {
	rows := make([]held, len(c.seen.Rows), len(c.seen.Rows)+len(c.Push.Entries))
	for i, row := range c.seen.Rows {
		rows[i] = held{key: row.Key, twin: row.Key, agreed: row.Round, now: row.Round}
	}
	find := func(key string) int { return slices.IndexFunc(rows, func(h held) bool { return h.key == key }) }
	for _, entry := range c.Push.Entries {
		if entry.Setup != nil {
			continue
		}
		index := find(entry.rowKey())
		if index < 0 {
			if index = find(entry.Before); index < 0 {
				index = len(rows)
			}
			rows = slices.Insert(rows, index, held{key: entry.rowKey(), first: entry})
		}
		row := &rows[index]
		row.last = entry
		row.now = c.seats.moved(entry.Round)
		if twin, merged := c.Ledger.Receipts[entry.ID]; merged {
			row.agreed, row.twin = row.now, twin
		}
	}
	return rows
}

// sheetRows lists the server's rows. They start out as added, and sides then marks those that the phone has too.
func (c *Comparison) sheetRows() []*Row {
	rows := make([]*Row, len(c.Game.Rows))
	byKey := make(map[string]*Row, len(rows))
	for i, rev := range c.Game.Rows {
		rows[i] = &Row{Key: rev.Key, Round: *rev.Round, By: rev.Phone, status: added}
		byKey[rev.Key] = rows[i]
	}
	for index, rev := range c.Game.Log {
		if !rev.Kind().HasRound() {
			continue
		}
		row, stands := byKey[rev.Key]
		if stands && rev.Kind().AddsRow() {
			row.At = rev.At
			if c.Push.Arrived > 0 && index >= c.Push.Arrived {
				row.status = addedLater
			}
		}
		if !stands {
			row = byKey[c.Game.KeyOfHand(rev.Key)]
		}
		if row != nil {
			row.versions = append(row.versions, *rev.Round)
		}
	}
	for _, key := range c.Push.Adopted {
		if row, stands := byKey[key]; stands {
			row.status = known
		}
	}
	if row, stands := byKey[c.Push.Next]; stands {
		row.status, row.account = addedLater, ofTheDraft
	}
	return rows
}

// sides lists the rows of both sheets, each with its status.
func (c *Comparison) sides() (sheet, phone []*Row) {
	sheet = c.sheetRows()
	onSheet := func(key string) *Row {
		if position := c.Game.Position(key); position > 0 {
			return sheet[position-1]
		}
		return nil
	}
	for _, h := range c.heldRows() {
		var twin *Row
		if h.agreed != nil {
			twin = onSheet(h.twin)
		}
		switch {
		case h.now == nil && twin != nil:
			c.markRemoved(h, twin)
		case h.now == nil:
			if standIn := onSheet(c.Game.KeyOfHand(h.twin)); standIn != nil && h.agreed != nil {
				standIn.account = ofRoundUndoneOnPhone
			}
		case twin != nil:
			phone = append(phone, c.twinOf(h, twin))
		case h.isChanged():
			phone = append(phone, c.unpaired(h))
		default: // the sheet has dropped it
			if standIn := onSheet(c.Game.KeyOfHand(h.twin)); standIn != nil && resembles(*h.now, standIn.Round) {
				standIn.account = ofRoundSeen
			}
		}
	}
	return sheet, phone
}

func (c *Comparison) phoneRow(h held) *Row {
	return &Row{Key: h.last.ID, Round: *h.now, At: h.first.At, By: c.Phones[h.last.PhoneID], entry: h.last}
}

// unpaired is a row that is new, or that the phone has corrected while the sheet has dropped it.
func (c *Comparison) unpaired(h held) *Row {
	row := c.phoneRow(h)
	row.status = added
	if h.agreed != nil {
		row.status, row.At = contested, h.last.At
	}
	return row
}

// commonRow builds the phone's version of a row that the sheet has too, and gives both the same status.
func (c *Comparison) twinOf(h held, twin *Row) *Row {
	row := c.phoneRow(h)
	switch {
	case !h.isChanged(), h.now.Equal(twin.Round):
		row.status = known
	case game.SameButForCards(*h.agreed, twin.Round):
		row.status = changed
	default:
		row.status = contested
	}
	row.At, row.twin = twin.At, twin.Key
	twin.status, twin.twin = row.status, twin.Key
	return row
}

// markRemoved notes that the phone has removed a row that is on the sheet.
//
// If Anne and Ola both saved round 4, the sheet has Anne's. When Ola undoes his own entry, her row is left alone.
func (c *Comparison) markRemoved(h held, twin *Row) {
	isOwnEntry := h.key != h.twin
	if isOwnEntry && c.Game.Versions(twin.Key)[0].Phone.ID != h.last.PhoneID {
		return
	}
	twin.entry = h.last
	if game.SameButForCards(*h.agreed, twin.Round) {
		twin.status = changed
	} else {
		twin.status, twin.account = contested, ofRoundUndoneOnPhone
	}
}
