package scoring

import "slices"

// Sample is what a round paid, apart from who played it. Bidder and Partner are indexes into Points, or NoSeat.
type Sample struct {
	Points          []int
	Bidder, Partner int
}

// Playout carries a game on with supposed rounds, among those who are seated now. It ends as a Sheet would.
// It keeps no rows and can start over, so that thousands of endings can be tried.
type Playout struct {
	start, sheet Sheet
	// first is who plays the next round, which the table may have chosen. After that it goes by the dealer.
	first    []int
	byDealer [MaxInGame][]int
}

// Playout starts from a game that is not over.
func (s Sheet) Playout() *Playout {
	p := &Playout{start: s, first: s.DealtIn()}
	seating := s.Seating()
	p.start.seating = &seating
	for _, dealer := range seating.Seated {
		p.byDealer[dealer] = seating.Suggest(dealer)
	}
	p.sheet.Totals = make([]int, len(s.Totals))
	p.Restart()
	return p
}

// Restart takes back all the supposed rounds.
func (p *Playout) Restart() {
	totals := p.sheet.Totals
	copy(totals, p.start.Totals)
	p.sheet = p.start
	p.sheet.Totals = totals
}

// DealtIn lists who plays the next round. The caller must not change the list.
func (p *Playout) DealtIn() []int {
	if p.sheet.Played == p.start.Played {
		return p.first
	}
	return p.byDealer[p.sheet.Dealer]
}

// Add plays a round, and returns how the game then stands. The seats are those of DealtIn, in the order of the sample's points.
func (p *Playout) Add(sample Sample, seats []int) End {
	sheet := &p.sheet
	sheet.last.Bidder = NoSeat
	sheet.last.Partner = NoSeat
	for i, seat := range seats {
		sheet.Totals[seat] += sample.Points[i]
		switch i {
		case sample.Bidder:
			sheet.last.Bidder = seat
		case sample.Partner:
			sheet.last.Partner = seat
		}
	}
	sheet.Played++
	sheet.Dealer = sheet.seating.LeftOf(sheet.Dealer)
	sheet.judge(len(sheet.Lines) + sheet.Played - p.start.Played)
	return sheet.End
}

// SampleOf is what a round pays under these rules, to the seats that it names, lowest first.
func (r Rules) SampleOf(round Round) Sample {
	seats := round.Named()
	sample := Sample{Points: make([]int, len(seats)), Bidder: slices.Index(seats, round.Bidder), Partner: slices.Index(seats, round.Partner)}
	scores := r.Score(slices.Max(seats)+1, round).Scores
	for i, seat := range seats {
		sample.Points[i] = scores[seat].Points
	}
	return sample
}
