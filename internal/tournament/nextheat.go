package tournament

import (
	"cmp"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring/draw"
)

// MostGames is how many games a heat can have: the most people, in games of three.
const MostGames = draw.MaxPeople / 3

// DrawRequest is what an organiser asks of a draw.
type DrawRequest struct {
	// Names are those who are here. A name that the table does not know becomes a new player.
	Names       []string
	ByStandings bool
	// Games is how many games there are to be, or 0 for the usual number.
	Games int
	// Kept has the number of the game that someone must sit at, by name.
	Kept map[string]int
	// Again draws the latest heat anew, in place of adding one.
	Again bool
	// SeenDraw is the DrawID of the heat that the organiser saw, or empty if that is not known.
	SeenDraw string
	Seed     uint64
	// Date is that of the games.
	Date string
}

// Drawn is a heat whose games have not been started yet.
type Drawn struct {
	Number int
	// Setups are by the game's number, from 1.
	Setups []game.Setup
}

// NextHeat draws a heat. It is game.ErrConflict if someone else has drawn since the organiser looked.
func (p Played) NextHeat(order DrawRequest) (Drawn, error) {
	if err := p.checkOrder(order); err != nil {
		return Drawn{}, err
	}
	number := p.Latest().Number + 1
	if order.Again {
		number--
		p = p.withoutLatest()
	}
	if number > limits.Heats {
		return Drawn{}, refusal.Error{Code: TooManyHeats, Max: limits.Heats}
	}
	request, names := p.requestFor(order)
	seat := draw.Mixed
	if order.ByStandings && p.HasResults() {
		seat = draw.ByStandings
	}
	games, err := seat(request)
	drawn := Drawn{Number: number}
	for _, people := range games {
		setup := game.Setup{Rules: draw.RulesFor(p.Rules, len(people)), Date: order.Date}
		for _, id := range people {
			setup.Players = append(setup.Players, tables.Player{Name: names[id]})
		}
		err = cmp.Or(err, setup.Check())
		drawn.Setups = append(drawn.Setups, setup)
	}
	return drawn, err
}

func (p Played) checkOrder(order DrawRequest) error {
	latest := p.Latest()
	switch {
	case order.SeenDraw != "" && order.SeenDraw != latest.DrawID():
		return game.ErrConflict
	case p.Ended:
		return HasEnded
	case order.Again && (latest.HasBegun() || latest.Number == 0):
		return HeatBegun
	case latest.Number == 0 && len(order.Names) < draw.MinPeople:
		return refusal.Error{Code: TooFew, Got: len(order.Names), Min: draw.MinPeople}
	}
	if err := cmp.Or(tables.CheckNames(order.Names...), tables.CheckVisible(order.Names...)); err != nil || order.Again {
		return err
	}
	return latest.checkFinished()
}

// checkFinished refuses a heat that has unfinished games, and names the first of them.
func (h Heat) checkFinished() error {
	if unfinished := h.Unfinished(); len(unfinished) > 0 {
		return refusal.Error{Code: Unfinished, Got: len(unfinished), Game: unfinished[0].Tournament.Number}
	}
	return nil
}

func (p Played) withoutLatest() Played {
	p.Heats = p.Heats[:len(p.Heats)-1]
	p.Standings = standingsOf(p.Games())
	return p
}

// requestFor puts an order as package draw takes it, with the people in the order of the standings and newcomers last.
// It also returns the name for each ID. A newcomer may have no ID yet, and gets a negative one.
func (p Played) requestFor(order DrawRequest) (draw.Request, map[int64]string) {
	request := draw.Request{Games: order.Games, Kept: map[int64]int{}, Seed: order.Seed}
	names := map[int64]string{}
	add := func(id int64, name string) {
		request.People = append(request.People, id)
		names[id] = name
		for kept, number := range order.Kept {
			if tables.SameName(kept, name) {
				request.Kept[id] = number
			}
		}
	}
	newcomers := slices.Clone(order.Names)
	for _, s := range p.Standings {
		if i := slices.IndexFunc(newcomers, func(name string) bool { return tables.SameName(name, s.Who.Name) }); i >= 0 {
			add(s.Player, s.Who.Name)
			newcomers = slices.Delete(newcomers, i, i+1)
		}
	}
	for i, name := range newcomers {
		add(int64(-1-i), name)
	}
	for _, heat := range p.Heats {
		request.Earlier = append(request.Earlier, heat.asPlayed())
	}
	return request, names
}

// asPlayed lists everyone who has sat at each game, with the first dealer first.
func (h Heat) asPlayed() draw.Heat {
	var games draw.Heat
	for _, g := range h.Games {
		seats := g.Participants()
		dealer := max(slices.Index(seats, g.FirstDealer), 0)
		games = append(games, tables.IDsOf(g.PlayersAt(slices.Concat(seats[dealer:], seats[:dealer]))))
	}
	return games
}
