package scoring

import "slices"

// Topic names something about the end of a game that people argue over.
type Topic string

// The topics of a Remark.
const (
	// AmerikanerShort is a made Amerikaner that left its bidder under the target.
	AmerikanerShort Topic = "amerikaner_short"
	// PlayedOn is a row that would have ended the game but for a tie.
	PlayedOn Topic = "played_on"
	// Ended says what ended the game; see End.Ending.
	Ended Topic = "ended"
	// SeveralPast is more than one seat at or past the target.
	SeveralPast Topic = "several_past"
	// Decided says how the winners were picked; see End.Verdict.
	Decided Topic = "decided"
	// LeaderLeft is someone who has left with a total that would have won, or shared the win.
	LeaderLeft Topic = "leader_left"
	// RowsAfterEnd means that the sheet goes on after the row that ended the game.
	RowsAfterEnd Topic = "rows_after_end"
)

// Remark is one step in explaining why a game ended as it did, or has not.
type Remark struct {
	Topic Topic
	// Position is the row that it is about, or 0 for the game as a whole.
	Position int
	Seats    []int
}

// Remarks explains the end, in the order that things happened.
func (s Sheet) Remarks() []Remark {
	var remarks []Remark
	sofar := Sheet{Rules: s.Rules}
	for _, line := range s.Counted() {
		sofar.Totals = line.Totals
		sofar.seating = line.after
		sofar.Played = max(sofar.Played, line.Number)
		if s.Rules.amerikanerFellShort(line) {
			remarks = append(remarks, Remark{AmerikanerShort, line.Position, []int{line.Round.Bidder}})
		}
		judged := line.Position == len(s.Lines) || !s.Lines[line.Position].Round.WithPrevious
		if judged && sofar.due() != "" && line.Position != s.Position && line.Round.Kind != Redeal {
			remarks = append(remarks, Remark{PlayedOn, line.Position, line.Leaders()})
		}
	}
	if !s.Over() {
		return remarks
	}
	var past []int
	for seat, total := range s.Totals {
		if s.Ending == ReachedTarget && total >= s.Rules.Target && s.Seating().Has(seat) {
			past = append(past, seat)
		}
	}
	remarks = append(remarks, Remark{Ended, s.Position, past})
	if len(past) > 1 && s.Verdict == HighestTotal {
		remarks = append(remarks, Remark{SeveralPast, s.Position, past})
	}
	if s.Finished() {
		remarks = append(remarks, Remark{Decided, s.Position, s.Leaders()})
	}
	if ahead := s.goneAndAhead(); s.Finished() && len(ahead) > 0 {
		remarks = append(remarks, Remark{LeaderLeft, s.Position, ahead})
	}
	if len(s.Counted()) < len(s.Lines) {
		remarks = append(remarks, Remark{RowsAfterEnd, s.Position, nil})
	}
	return remarks
}

func (s Sheet) goneAndAhead() []int {
	seating := s.Seating()
	return slices.DeleteFunc(slices.Clone(seating.Gone), func(seat int) bool { return s.Totals[seat] < seating.Highest(s.Totals) })
}

// amerikanerFellShort reports whether a made Amerikaner, which would have won from zero, left its bidder under the target.
func (r Rules) amerikanerFellShort(line Line) bool {
	made := line.Round.Kind == Amerikaner && line.Made
	return made && r.Amerikaner >= r.Target && line.Totals[line.Round.Bidder] < r.Target
}

// Unsettled is why the last row did not end the game, when players might think that it did. Otherwise it is empty.
func (s Sheet) Unsettled() Topic {
	remarks := s.Remarks()
	if s.Over() || len(remarks) == 0 {
		return ""
	}
	if last := remarks[len(remarks)-1]; last.Position == len(s.Lines) {
		return last.Topic
	}
	return ""
}
