package scoring

// Deprecated: a Lineup row sets the next dealer, and leaves the earlier ones alone.
func (s Sheet) FirstDealerFor(seat int) int {
	players := len(s.Totals)
	return (seat + players - s.Played%players) % players
}

// Deprecated: use Sheet.Leaders or Line.Leaders, which leave out those who have left.
func Leaders(totals []int) []int { return EveryoneSeated(len(totals), Rules{}).Leaders(totals) }

// Deprecated: use Seating.CheckContract.
func (r Rules) CheckContract(players int, round Round) error {
	return EveryoneSeated(players, r).CheckContract(round)
}
