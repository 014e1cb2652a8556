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
	// reentered is set for a row on the sheet that was entered in place of one that was undone.
	reentered bool
	// rules are set for a row on the sheet. A round of the phone's is scored by them when the two are compared.
	rules *scoring.Rules
	// commonKey is set on both sides for a row that both have. It is the key of the sheet's row.
	commonKey string
	// entry is the last one to write a row of the phone's. For a row on the sheet, it is the one that removed it, if any.
	entry Entry
	// versions has everything that a row on the sheet has said, also before it was corrected or entered anew.
	versions []scoring.Round
	hand     knownHand
	// lookalike is a round on the other side that may be the same hand, although it stands in another place.
	lookalike *Row
}

// knownHand says which hand a new row on the sheet records, where that can be told.
type knownHand int

const (
	// ofRoundSeen is for a round that was undone and entered anew on the sheet, while the phone still has the old one.
	// It is then unlikely to be the phone's next round.
	ofRoundSeen knownHand = iota + 1
	// ofRoundUndoneOnPhone is for a round that the phone has undone. The phone's next round may well be the same hand.
	ofRoundUndoneOnPhone
	// ofTheDraft is for the hand that the phone is still filling in. It is none of the rounds in the push.
	ofTheDraft
)

func (r *Row) isNew() bool { return r.status == added || r.status == addedLater }

// phoneRow is a row of the phone's sheet while the push is being replayed.
type phoneRow struct {
	// key is what the phone calls the row. commonKey is its key on the sheet, if it has one.
	key, commonKey string
	// agreed is the row's content when the two sides last agreed, and now is what it has become. Nil is no row.
	agreed, now *scoring.Round
	first, last Entry
	// movedAway is set for the place that a moved line-up has left.
	movedAway bool
}

func (own phoneRow) isChanged() bool {
	if own.agreed == nil || own.now == nil {
		return own.agreed != own.now
	}
	return !own.agreed.Equal(*own.now)
}

// replayPush applies the push's entries to the rows that the phone had seen.
func (c *Comparison) replayPush() []phoneRow {
	rows := make([]phoneRow, len(c.seen.Rows), len(c.seen.Rows)+len(c.Push.Entries))
	for i, row := range c.seen.Rows {
		rows[i] = phoneRow{key: row.Key, commonKey: row.Key, agreed: row.Round, now: row.Round}
	}
	find := func(key string) int {
		return slices.IndexFunc(rows, func(own phoneRow) bool { return own.isCalled(key) })
	}
	for _, entry := range c.Push.Entries {
		if entry.Setup != nil {
			continue
		}
		index := find(entry.rowKey())
		if index < 0 {
			index = find(entry.Before)
			if index < 0 {
				index = len(rows)
			}
			rows = slices.Insert(rows, index, phoneRow{key: entry.rowKey(), first: entry})
		} else if entry.Moves && !c.Received.isMerged(entry) {
			rows, index = moveRow(rows, index, entry)
		}
		row := &rows[index]
		row.last = entry
		row.now = c.seats.moved(entry.Round)
		if key, merged := c.Received.Receipts[entry.ID]; merged {
			row.agreed = row.now
			row.commonKey = key
		}
	}
	return rows
}

// sheetRows lists the server's rows. They start out as added, and sides then marks those that the phone has too.
func (c *Comparison) sheetRows() []*Row {
	rows := make([]*Row, len(c.Game.Rows))
	byKey := make(map[string]*Row, len(rows))
	seating := new(c.Game.Start())
	for i, rev := range c.Game.Rows {
		if rev.Round.Kind == scoring.Lineup {
			seating = new(seating.After(*rev.Round))
		}
		rows[i] = &Row{Key: rev.Key, Round: *rev.Round, By: rev.Phone, status: added, rules: &seating.Rules}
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
			row.reentered = row.reentered || !stands
		}
	}
	for _, key := range c.Push.Adopted {
		if row, stands := byKey[key]; stands {
			row.status = known
		}
	}
	if row, stands := byKey[c.Push.Next]; stands {
		row.status = addedLater
		row.hand = ofTheDraft
	}
	return rows
}

// sides lists the rows of both sheets, each with its status.
func (c *Comparison) sides() (sheet, phone []*Row) {
	sheet = c.sheetRows()
	findOnSheet := func(key string) *Row {
		if position := c.Game.Position(key); position > 0 {
			return sheet[position-1]
		}
		return nil
	}
	for _, own := range c.replayPush() {
		var onSheet *Row
		if own.agreed != nil {
			onSheet = findOnSheet(own.commonKey)
		}
		switch {
		case own.now == nil && onSheet != nil:
			c.markRemoved(own, onSheet)
		case own.now == nil:
			if replacement := findOnSheet(c.Game.KeyOfHand(own.commonKey)); replacement != nil && own.agreed != nil {
				replacement.hand = ofRoundUndoneOnPhone
			}
		case onSheet != nil:
			phone = append(phone, c.commonRow(own, onSheet))
		case own.isChanged():
			phone = append(phone, c.unpaired(own))
		default: // the sheet has dropped it
			if replacement := findOnSheet(c.Game.KeyOfHand(own.commonKey)); replacement != nil && replacement.resembles(*own.now) {
				replacement.hand = ofRoundSeen
			}
		}
	}
	return sheet, phone
}

func (c *Comparison) rowOf(own phoneRow) *Row {
	return &Row{Key: own.last.ID, Round: *own.now, At: own.first.At, By: c.Phones[own.last.PhoneID], entry: own.last}
}

// unpaired is a row that is new, or that the phone has corrected while the sheet has dropped it.
func (c *Comparison) unpaired(own phoneRow) *Row {
	row := c.rowOf(own)
	row.status = added
	if own.agreed != nil {
		row.status = contested
		row.At = own.last.At
	}
	return row
}

// commonRow builds the phone's version of a row that the sheet has too, and gives both the same status.
func (c *Comparison) commonRow(own phoneRow, onSheet *Row) *Row {
	row := c.rowOf(own)
	switch {
	case !own.isChanged(), own.now.Equal(onSheet.Round):
		row.status = known
	case game.SameButForCards(*own.agreed, onSheet.Round):
		row.status = changed
	default:
		row.status = contested
	}
	row.At = onSheet.At
	row.commonKey = onSheet.Key
	onSheet.status = row.status
	onSheet.commonKey = onSheet.Key
	return row
}

// markRemoved notes that the phone has removed a row that is on the sheet.
//
// If Anne and Ola both saved round 4, the sheet has Anne's. When Ola undoes his own entry, her row is left alone.
func (c *Comparison) markRemoved(own phoneRow, onSheet *Row) {
	isOwnEntry := own.key != own.commonKey
	if isOwnEntry && c.Game.Versions(onSheet.Key)[0].Phone.ID != own.last.PhoneID {
		return
	}
	onSheet.entry = own.last
	if game.SameButForCards(*own.agreed, onSheet.Round) {
		onSheet.status = changed
	} else {
		onSheet.status = contested
		onSheet.hand = ofRoundUndoneOnPhone
	}
}
