package scoring

// AsPaper is a played round as someone would write it who notes only the points. Any other row stays as it is.
func (r Rules) AsPaper(round Round) Round {
	if !round.Kind.HasTricks() {
		return round
	}
	paper := NewRound(Paper)
	paper.Note = round.Note
	paper.DealtIn = round.Named()
	paper.Points = r.Score(MaxInGame, round).Points()
	return paper
}

// Explains reports whether a round with tricks gives just the points of a paper round, to the same people.
func (r Rules) Explains(round, paper Round) bool {
	return paper.Kind == Paper && round.Kind.HasTricks() && r.AsPaper(round).Equal(paper)
}

// Readings lists the legal rounds that explain a paper round. 9, 9, 2, 1 has two, since either of the pair may have bid.
func (r Rules) Readings(paper Round) []Round {
	if paper.Kind != Paper {
		return nil
	}
	dealtIn, points := paper.Named(), paper.DealtInPoints()
	if len(dealtIn) > MaxPlayers {
		return nil
	}
	var readings []Round
	nearest := make([]int, len(dealtIn))
	for _, s := range r.Checker(len(dealtIn)).shapes {
		if s.gives(points, nearest) {
			reading := s.playedBy(dealtIn, points)
			reading.Note = paper.Note
			readings = append(readings, reading)
		}
	}
	return readings
}

// playedBy is the round of this shape that gives these points. A shape counts only those dealt in, and a round names seats.
func (s shape) playedBy(dealtIn, points []int) Round {
	round := NewRound(s.round.Kind)
	round.Bid = s.round.Bid
	round.Tricks = map[int]int{}
	for i, seat := range dealtIn {
		switch i {
		case s.round.Bidder:
			round.Bidder = seat
		case s.round.Partner:
			round.Partner = seat
		default:
			round.Tricks[seat] = points[i] * s.perTrick
		}
	}
	return round
}
