package scoring

import "slices"

// Stop says whether the table ended a game by hand. The zero value is a game left to run its course.
type Stop string

// The ways to stop a game.
const (
	StopFinished  Stop = "finished"
	StopAbandoned Stop = "abandoned"
)

// Valid reports whether s is a known way to stop, or not stopped.
func (s Stop) Valid() bool { return s == "" || s == StopFinished || s == StopAbandoned }

// Game is all that a sheet is worked out from.
type Game struct {
	Players     int
	Rules       Rules
	FirstDealer int
	Rounds      []Round
	Stop        Stop
	// Seated is who is at the table from the start, clockwise. Nil is all the players, in the order of their seats.
	Seated []int
	// DealtIn is the table's own choice of who plays the next round, if it has made one.
	DealtIn []int
}

// Line is one scored row.
type Line struct {
	Round Round
	Outcome
	// Position counts every row from 1. Number counts the rounds, and is 0 for a row that is none.
	Position, Number int
	// Dealer dealt the round. For a row that is none, it is who deals next.
	Dealer int
	// Totals are the running totals after the row. A row after the end leaves them as they were.
	Totals  []int
	Counted bool
	// before and after differ only for a Lineup.
	before, after *Seating
}

// Seating is who is at the table once the row is written, and the deal that a round there is played with.
func (l Line) Seating() Seating { return orEveryone(l.after, len(l.Totals), Rules{}) }

// SeatingBefore differs from Seating only for a Lineup.
func (l Line) SeatingBefore() Seating { return orEveryone(l.before, len(l.Totals), Rules{}) }

// Leaders lists the seated who have the highest total after the row.
func (l Line) Leaders() []int { return l.Seating().Leaders(l.Totals) }

// orEveryone supplies a seating for a Line or a Sheet that was built as a literal, and so has none.
func orEveryone(seating *Seating, players int, rules Rules) Seating {
	if seating == nil {
		return EveryoneSeated(players, rules)
	}
	return *seating
}

// Ending says what ended a game.
type Ending string

// The endings.
const (
	ReachedTarget Ending = "target"
	PlayedRounds  Ending = "rounds"
	Stopped       Ending = "stopped"
	Abandoned     Ending = "abandoned"
)

// Verdict says how the winners were picked.
type Verdict string

// The verdicts.
const (
	HighestTotal Verdict = "highest"
	TieShared    Verdict = "tie_shared"
	TieToBidder  Verdict = "tie_to_bidder"
	TieToPartner Verdict = "tie_to_partner"
)

// End is how a game ended. The zero value is a game in progress.
type End struct {
	Ending  Ending
	Verdict Verdict
	Winners []int
	// Position is the last row that counts, or 0 if no row ended the game.
	Position int
}

// Sheet is a scored game.
type Sheet struct {
	// Rules are those that the game started with. Seating has the deal as it is now.
	Rules  Rules
	Lines  []Line
	Totals []int
	// Played is the number of counted rounds, and Dealer deals the next.
	Played, Dealer int
	End
	// last is the newest counted round, whose bidding side may win a tie.
	last    Round
	seating *Seating
	// chosen is Game.DealtIn.
	chosen []int
}

// Seating is who is at the table now, or was when the game ended.
func (s Sheet) Seating() Seating { return orEveryone(s.seating, len(s.Totals), s.Rules) }

// DealtIn lists who plays the next round, clockwise.
func (s Sheet) DealtIn() []int {
	seating := s.Seating()
	if seating.CanDealIn(s.chosen) {
		return seating.InOrder(s.chosen)
	}
	return seating.Suggest(s.Dealer)
}

// TakenOverBy is who got the total of someone who has left. It finds nobody if an adjustment has changed it since.
func (s Sheet) TakenOverBy(seat int) (substitute int, found bool) {
	for _, line := range slices.Backward(s.Counted()) {
		if line.Seating().Has(seat) || line.Totals[seat] != s.Totals[seat] {
			break
		}
		if line.SeatingBefore().Has(seat) {
			return line.Round.Lineup.Substitute(seat)
		}
	}
	return NoSeat, false
}

// HasLineups reports whether some row is a Lineup.
func (s Sheet) HasLineups() bool {
	return slices.ContainsFunc(s.Lines, func(line Line) bool { return line.Round.Kind == Lineup })
}

// Sheet scores a game whose rows Check accepts.
func (g Game) Sheet() Sheet {
	seating := new(g.Start())
	dealer := g.FirstDealer
	s := Sheet{
		Rules: g.Rules, Totals: make([]int, g.Players), Lines: make([]Line, 0, len(g.Rounds)), Dealer: dealer,
		last: NewRound(Redeal), seating: seating, chosen: g.DealtIn,
	}
	rounds := 0
	for i, round := range g.Rounds {
		line := Line{Round: round, Outcome: seating.Score(round, s.Totals), Position: i + 1, Dealer: dealer, Counted: !s.Over(), before: seating}
		dealer = seating.DealerAfter(round, dealer)
		if round.Kind.IsRound() {
			rounds++
			line.Number = rounds
		}
		if round.Kind == Lineup {
			seating = new(seating.After(round))
			line.Dealer = dealer
		}
		line.after = seating
		if line.Counted {
			s.Played = rounds
			s.Dealer = dealer
			s.seating = seating
			s.count(line)
			if !g.goesOnAfter(line.Position) {
				s.judge(line.Position)
			}
		}
		line.Totals = s.Totals
		s.Lines = append(s.Lines, line)
	}
	s.stopByHand(g.Stop)
	return s
}

// stopByHand ends the game if the table has stopped it. A game that is stopped before anything was played is abandoned.
func (s *Sheet) stopByHand(stop Stop) {
	stoppedUnplayed := stop == StopFinished && !s.Over() && s.IsBlank()
	if stop == StopAbandoned || stoppedUnplayed {
		s.End = End{Ending: Abandoned, Position: s.Position}
	} else if stop == StopFinished && !s.Over() {
		s.End = s.decide(Stopped)
	}
}

// IsBlank reports whether no round has been played and nobody has any points, so that there is nothing to have won.
func (s Sheet) IsBlank() bool {
	return s.Played == 0 && slices.Max(s.Totals) == 0 && slices.Min(s.Totals) == 0
}

// goesOnAfter reports whether the next row is an adjustment that belongs to the row at this position.
func (g Game) goesOnAfter(position int) bool {
	return position < len(g.Rounds) && g.Rounds[position].WithPrevious
}

func (s *Sheet) count(line Line) {
	s.Totals = slices.Clone(s.Totals)
	for seat, score := range line.Scores {
		s.Totals[seat] += score.Points
	}
	if line.Round.Kind.IsRound() {
		s.last = line.Round
	}
}

// judge ends the game at a row, if the totals call for it.
func (s *Sheet) judge(position int) {
	ending := s.due()
	if ending != "" && (s.Rules.Tie != PlayOn || len(s.Leaders()) == 1) {
		s.End = s.decide(ending)
		s.Position = position
	}
}

// due is the ending that the totals call for, ties aside.
func (s Sheet) due() Ending {
	switch {
	case s.Rules.Target > 0 && s.Seating().Highest(s.Totals) >= s.Rules.Target:
		return ReachedTarget
	case s.Rules.Rounds > 0 && s.Played >= s.Rules.Rounds:
		return PlayedRounds
	}
	return ""
}

func (s Sheet) decide(ending Ending) End {
	end := End{Ending: ending, Verdict: TieShared, Winners: s.Leaders()}
	switch {
	case len(end.Winners) == 1:
		end.Verdict = HighestTotal
	case s.Rules.Tie != BiddingSide:
		// The leaders share the win.
	case slices.Contains(end.Winners, s.last.Bidder):
		end.Verdict = TieToBidder
		end.Winners = []int{s.last.Bidder}
	case slices.Contains(end.Winners, s.last.Partner):
		end.Verdict = TieToPartner
		end.Winners = []int{s.last.Partner}
	}
	return end
}

// Over reports whether the game takes no more rounds.
func (e End) Over() bool { return e.Ending != "" }

// Finished reports whether the game is over with a result.
func (e End) Finished() bool { return e.Over() && e.Ending != Abandoned }

// Won reports whether a seat is among the winners.
func (e End) Won(seat int) bool { return slices.Contains(e.Winners, seat) }

// PlayingOn reports whether only a tie keeps the game going.
func (s Sheet) PlayingOn() bool { return !s.Over() && s.due() != "" }

// Counted returns the rows up to the end of the game.
func (s Sheet) Counted() []Line {
	if s.Position > 0 {
		return s.Lines[:s.Position]
	}
	return s.Lines
}

// RoundAfter is the number of the first round below the row at a position, whether or not it has been played.
func (s Sheet) RoundAfter(position int) int {
	played := 0
	for _, line := range s.Lines[:position] {
		played = max(played, line.Number)
	}
	return played + 1
}

// MainRow is the position of the row that the one at a position belongs to. For most rows that is their own.
func (s Sheet) MainRow(position int) int {
	for position > 1 && s.Lines[position-1].Round.WithPrevious {
		position--
	}
	return position
}

// EndingRow is the position of the row that ended the game, without the adjustments that belong to it, or 0.
func (s Sheet) EndingRow() int { return s.MainRow(s.Position) }

// Leads reports whether a seat has won, or during play has the highest total. Nobody leads while all are level.
func (s Sheet) Leads(seat int) bool {
	if s.Over() {
		return s.Won(seat)
	}
	leaders := s.Leaders()
	return len(leaders) < len(s.Seating().Seated) && slices.Contains(leaders, seat)
}

// Leaders lists the seated who have the highest total.
func (s Sheet) Leaders() []int { return s.Seating().Leaders(s.Totals) }

// ToGo is how many more points a seat needs to reach the target.
func (s Sheet) ToGo(seat int) int { return max(s.Rules.Target-s.Totals[seat], 0) }

// HasOnlyTotals is true of a finished game with points but no rounds, as when only its result was kept.
func (s Sheet) HasOnlyTotals() bool {
	return s.Finished() && s.Played == 0 && slices.ContainsFunc(s.Totals, func(total int) bool { return total != 0 })
}
