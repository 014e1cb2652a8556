package game

import (
	"maps"
	"slices"

	"amerikaner/scoring"
)

// Plan is a line-up that is being put together. Nothing is stored until its Revisions are.
type Plan struct {
	Target Target
	// Players are the game's, with seats for the newcomers.
	Players []Player
	// Before, Totals, Due and Played are how the game stands where the row goes. Due is whose turn it is to deal.
	Before      scoring.Seating
	Totals      []int
	Due, Played int

	// Seated, Replaces and Dealer are as in scoring.SeatChange, with NoSeat for no dealer picked.
	Seated   []int
	Replaces map[int]int
	Dealer   int
	// Points are what newcomers start on.
	Points map[int]int
	// Playing is the rule of that name, as it is wished. Deals has the wished deal for some numbers dealt in.
	Playing int
	Deals   map[int]scoring.Deal
	Note    string

	game Game
}

// NewPlan changes nothing yet. Its row goes last, unless the target is a row that is on the sheet.
func (s Scored) NewPlan(target Target) *Plan {
	play := s.Play()
	due := s.Sheet.Dealer
	if position := s.Position(target.Key); position > 0 {
		play.Rounds = play.Rounds[:position-1]
		due = s.DealerBefore(target.Key)
	}
	sheet := play.Sheet()
	p := &Plan{
		Target: target, Players: slices.Clone(s.Players), game: s.Game,
		Before: s.SeatingAt(target), Totals: sheet.Totals, Due: due, Played: sheet.Played,
		Replaces: map[int]int{}, Dealer: scoring.NoSeat, Points: map[int]int{}, Deals: map[int]scoring.Deal{},
	}
	p.Seated = slices.Clone(p.Before.Seated)
	p.Playing = p.Before.Rules.Playing
	return p
}

// PlanOf is the plan that corrects a line-up on the sheet, and starts as that is.
func (s Scored) PlanOf(row Revision) *Plan {
	p := s.NewPlan(row.Next())
	change, after := row.Round.Lineup, p.Before.After(*row.Round)
	p.Seated = slices.Clone(change.Seated)
	maps.Copy(p.Replaces, change.Replaces)
	if change.Dealer != nil {
		p.Dealer = *change.Dealer
	}
	for _, seat := range p.Seated {
		p.Points[seat] = row.Round.PointsOf(seat)
	}
	p.Playing = after.Rules.Playing
	p.Deals[after.Playing()] = after.Rules.Deal
	p.Note = row.Round.Note
	return p
}

// Names lists the names by seat.
func (p *Plan) Names() []string { return Setup{Players: p.Players}.Names() }

// IsNewToTheGame reports whether a seat's player has no column yet. Until they have, their seat may change.
func (p *Plan) IsNewToTheGame(seat int) bool { return !p.game.TakesPart(seat) }

// Find is the seat of the player with a name, or NoSeat.
func (p *Plan) Find(name string) int {
	return slices.IndexFunc(p.Players, func(player Player) bool { return sameName(player.Name, name) })
}

// SeatFor is Find, but makes room for a name that is new to the game. The error is a refusal.
func (p *Plan) SeatFor(name string) (int, error) {
	if seat := p.Find(name); seat != scoring.NoSeat {
		return seat, nil
	}
	if err := CheckNames(name); err != nil {
		return 0, err
	}
	if err := CheckVisible(name); err != nil {
		return 0, err
	}
	for seat := range p.game.Players {
		if p.game.isVacant(seat) && !slices.Contains(p.Seated, seat) {
			p.Players[seat] = Player{Name: name}
			return seat, nil
		}
	}
	if len(p.Players) == scoring.MaxInGame {
		return 0, scoring.Problem{Code: scoring.TooManyInGame, Got: len(p.Players) + 1, Max: scoring.MaxInGame}
	}
	p.Players = append(p.Players, Player{Name: name})
	p.Totals = append(p.Totals, 0)
	p.Before.Players++
	return len(p.Players) - 1, nil
}

// Add seats someone last. One who was about to leave gets their own place back.
func (p *Plan) Add(seat int) error {
	if substitute, found := p.change().Substitute(seat); found {
		p.Remove(substitute)
		return nil
	}
	if slices.Contains(p.Seated, seat) {
		return scoring.Problem{Code: scoring.SeatedTwice, Seat: seat}
	}
	if len(p.Seated) >= scoring.MaxSeated {
		return scoring.CheckSeated(append(slices.Clone(p.Seated), seat), len(p.Players))
	}
	place := len(p.Seated)
	if was := slices.Index(p.Before.Seated, seat); was >= 0 {
		place = min(was, place)
	}
	p.Seated = slices.Insert(p.Seated, place, seat)
	return nil
}

// Remove takes someone from the table. If they were about to take over, the one whom they would replace stays.
func (p *Plan) Remove(seat int) {
	place := slices.Index(p.Seated, seat)
	if place < 0 {
		return
	}
	if replaced, takesOver := p.Replaces[seat]; takesOver && !slices.Contains(p.Seated, replaced) {
		p.Seated[place] = replaced
	} else {
		p.Seated = slices.Delete(p.Seated, place, place+1)
	}
	p.forget(seat)
}

func (p *Plan) forget(seat int) {
	delete(p.Replaces, seat)
	delete(p.Points, seat)
	if p.Dealer == seat {
		p.Dealer = scoring.NoSeat
	}
}

// TakeOver gives someone's place and total to a substitute.
func (p *Plan) TakeOver(substitute, replaced int) error {
	place := slices.Index(p.Seated, replaced)
	if place < 0 || !p.Before.Has(replaced) {
		return scoring.Problem{Code: scoring.NobodyToReplace, Seat: replaced}
	}
	if slices.Contains(p.Seated, substitute) {
		return scoring.Problem{Code: scoring.SeatedTwice, Seat: substitute}
	}
	if _, alsoReplaced := p.change().Substitute(substitute); alsoReplaced {
		return scoring.Problem{Code: scoring.ReplacedStays, Seat: substitute}
	}
	if p.Dealer == replaced {
		p.Dealer = substitute
	}
	p.forget(replaced)
	p.Seated[place] = substitute
	p.Replaces[substitute] = replaced
	return nil
}

// Move lets someone change places with the one before (−1) or after (+1).
func (p *Plan) Move(seat, step int) {
	from := slices.Index(p.Seated, seat)
	to := from + step
	if from >= 0 && to >= 0 && to < len(p.Seated) {
		p.Seated[from], p.Seated[to] = p.Seated[to], p.Seated[from]
	}
}

// Rebase is for a plan that was begun when others were seated. It takes in those who have come and gone since,
// so that saving it undoes nobody's change.
func (p *Plan) Rebase(seen []int) {
	wished := p.Seated
	reordered := scoring.Seating{Seated: seen}.Moves(p.change()).Reordered
	maps.DeleteFunc(p.Replaces, func(substitute, replaced int) bool { return p.Before.Has(substitute) || !p.Before.Has(replaced) })
	maps.DeleteFunc(p.Points, func(seat, _ int) bool { return p.Before.Has(seat) })
	p.Seated = nil
	for _, seat := range p.Before.Seated {
		if substitute, found := p.change().Substitute(seat); found {
			p.Seated = append(p.Seated, substitute)
		} else if slices.Contains(wished, seat) || !slices.Contains(seen, seat) {
			p.Seated = append(p.Seated, seat)
		}
	}
	for _, seat := range wished {
		if !slices.Contains(p.Seated, seat) && !slices.Contains(seen, seat) {
			p.Seated = append(p.Seated, seat)
		}
	}
	if reordered {
		order := slices.Concat(wished, p.Seated)
		slices.SortStableFunc(p.Seated, func(a, b int) int { return slices.Index(order, a) - slices.Index(order, b) })
	}
	if !slices.Contains(p.Seated, p.Dealer) {
		p.Dealer = scoring.NoSeat
	}
}

// PlayingRule is Playing as it will hold. With more seated than can play, four do unless something else is wished.
func (p *Plan) PlayingRule() int {
	if p.Playing == 0 && len(p.Seated) > scoring.MaxPlayers {
		return scoring.BestNumber
	}
	return p.Playing
}

// DealFor is the deal that the plan gives some number dealt in.
func (p *Plan) DealFor(playing int) scoring.Deal {
	if deal, wished := p.Deals[playing]; wished {
		return deal
	}
	return p.Before.DealFor(playing)
}

// change says nothing about the deal.
func (p *Plan) change() scoring.SeatChange {
	change := scoring.SeatChange{Seated: p.Seated, Replaces: p.Replaces}
	if p.Dealer != scoring.NoSeat {
		change.Dealer = &p.Dealer
	}
	return change
}

// dealChange says only what would not follow by itself.
func (p *Plan) dealChange() scoring.DealChange {
	var change scoring.DealChange
	playing := scoring.Rules{Playing: p.PlayingRule()}.DealtIn(len(p.Seated))
	if playing != p.Before.Rules.DealtIn(len(p.Seated)) {
		change.Playing = new(p.PlayingRule())
	}
	if scoring.Deals(playing) == nil { // the row will be refused
		return change
	}
	if deal := p.DealFor(playing); deal != p.Before.DealFor(playing) {
		change.Tricks, change.Kitty, change.MinBid = &deal.Tricks, &deal.Kitty, &deal.MinBid
	}
	return change
}

// Round is the row that the plan would write. It has not been checked.
func (p *Plan) Round() scoring.Round {
	change := p.change()
	change.Deal = p.dealChange()
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &change
	round.Note = p.Note
	for seat, points := range p.Points {
		if points == 0 {
			continue
		}
		if round.Points == nil {
			round.Points = make([]int, len(p.Players))
		}
		round.Points[seat] = points
	}
	return round
}

// Revisions is what saving the plan writes: a setup with room for any newcomers, and then the row.
// It is nothing for a new row that would leave all as it is.
func (p *Plan) Revisions() []Revision {
	round := p.Round()
	sameDealer := p.Dealer == scoring.NoSeat || p.Dealer == p.Due
	sameSeats := slices.Equal(p.Seated, p.Before.Seated) && len(p.Replaces) == 0 && round.Points == nil
	if p.Target.Kind().AddsRow() && sameSeats && sameDealer && round.Lineup.Deal == (scoring.DealChange{}) {
		return nil
	}
	setup := p.game.WithPlayers(p.Players, p.game.Start().Seated)
	if setup.Equal(p.game.Setup) {
		return []Revision{p.Target.With(round)}
	}
	return []Revision{{Key: SetupKey, Number: p.game.NextSetup().Number, Setup: &setup}, p.Target.With(round)}
}
