package views

import (
	"net/url"

	"amerikaner/db"
	"amerikaner/scoring"
)

// TricksField names the field for a seat's tricks.
func TricksField(seat int) string { return "tricks-" + itoa(seat) }

// PointsField names the field for a seat's points in an adjustment or a paper row.
func PointsField(seat int) string { return "points-" + itoa(seat) }

// contractName is the part of a contract field's value that follows the seat.
func contractName(round scoring.Round) string {
	if round.Kind == scoring.Bid {
		return itoa(round.Bid)
	}
	return string(round.Kind)
}

func contractValue(seat int, round scoring.Round) string {
	return itoa(seat) + ":" + contractName(round)
}

// roundValues is the fields that would enter a round.
func roundValues(round scoring.Round) url.Values {
	values := url.Values{"contract": {string(round.Kind)}}
	if round.Kind.HasBidder() {
		values.Set("contract", contractValue(round.Bidder, round))
	}
	if round.Partner != scoring.NoSeat {
		values.Set("partner", itoa(round.Partner))
	} else if round.Kind == scoring.Bid && len(round.Tricks) > 1 { // an open bid has no tricks, and its partner is just not known yet
		values.Set("partner", "none")
	}
	for seat, tricks := range round.Tricks {
		values.Set(TricksField(seat), itoa(tricks))
	}
	for seat, points := range round.Points {
		values.Set(PointsField(seat), itoa(points))
	}
	for name, value := range map[string]string{"note": round.Note, "suit": string(round.Trump), "called": string(round.Called)} {
		if value != "" {
			values.Set(name, value)
		}
	}
	return values
}

// RowForm is a form that writes one revision of one row, filled with a round if there is one.
func RowForm(key string, number int, round *scoring.Round) Form {
	values := url.Values{}
	if round != nil {
		values = roundValues(*round)
	}
	values.Set("row", key)
	values.Set("revision", itoa(number))
	return Form{Values: values}
}

// CorrectionForm writes the revision that follows a row's newest.
func CorrectionForm(row db.Revision) Form { return RowForm(row.Key, row.Number+1, row.Round) }

// NextRoundForm enters the next round, starting from the open bid.
func NextRoundForm(g db.Game) Form { return RowForm(g.NextKey(), 1, g.OpenBid) }

// NewRowForm is for a row with a key of its own. In a finished game it goes before the row that ended it.
func NewRowForm(g db.Game, round *scoring.Round) Form {
	form := RowForm(db.NewRowKey(), 1, round)
	if end := g.Sheet().Position; end > 0 {
		form.Set("before", g.Rows[end-1].Key)
	}
	return form
}

// secondRowForm keeps an entry that lost a conflict, as a row of its own.
func secondRowForm(g db.Game, mine db.Revision) Form {
	if db.IsRoundKey(mine.Key) && !g.Sheet().Over() {
		return RowForm(g.NextKey(), 1, mine.Round)
	}
	form := NewRowForm(g, mine.Round)
	if mine.Before != "" {
		form.Set("before", mine.Before)
	}
	return form
}
