package stats

import (
	"cmp"
	"slices"

	"amerikaner/scoring"
)

// formGames is how many games recent form looks back.
const formGames = 10

// Profile is all the figures for one player.
type Profile struct {
	Standing
	// Form is the last few finished games, oldest first.
	Form []Finish
	// Bidding is the bids won, out of the rounds in which they were dealt in and anyone bid.
	Bidding Rate
	// ByBid is the made bids at each number, in deals of DealTricks, which is the deal they have bid most in.
	ByBid      map[int]Rate
	DealTricks int
	Roles      map[scoring.Role]Earnings
	Partners   []Partner
	Rivals     []Rival
}

// Finish is a player's place in a game, from 1.
type Finish struct {
	Game, Date string
	Place      int
}

// Earnings is the points from some rounds.
type Earnings struct{ Points, Rounds int }

// Rival is how a player has finished against someone.
type Rival struct {
	Player int64
	Duels
}

func (t *Tally) addBid(h *Hand) {
	s := t.standingOf(h.Bidder)
	s.Made = s.Made.with(h.Made)
	if h.IsAmerikaner() {
		s.Amerikaners = s.Amerikaners.with(h.Made)
	} else {
		key := bidKey{h.Bidder, int(h.Deal.Tricks), int(h.Bid)}
		t.bids[key] = t.bids[key].with(h.Made)
		if h.Made {
			s.Unbid = s.Unbid.plus(Rate{Hits: int(h.Taken - h.Needed), Of: 1})
		}
	}
	t.standings[s.Player] = s
}

func (t *Tally) addRoles(h *Hand) {
	for _, score := range h.Scores {
		key := inRole{score.Player, h.roleOf(score.Player)}
		earned := t.roles[key]
		t.roles[key] = Earnings{earned.Points + int(score.Points), earned.Rounds + 1}
		if key.role == scoring.AsDefender {
			against := bidAgainst{h.Bidder, score.Player}
			t.stops[against] = t.stops[against].with(!h.Made)
		}
	}
}

// ProfileOf gathers a player's figures.
func (t Tally) ProfileOf(player int64) Profile {
	p := Profile{Standing: t.standingOf(player), Roles: map[scoring.Role]Earnings{}, Partners: partnersOf(player, t.pairs)}
	p.Form = formOf(p.Standing)
	p.DealTricks, p.ByBid = t.bidsInUsualDeal(player)
	for _, role := range []scoring.Role{scoring.AsBidder, scoring.AsPartner, scoring.AsDefender} {
		p.Roles[role] = t.roles[inRole{player, role}]
		p.Bidding.Of += p.Roles[role].Rounds
	}
	p.Bidding.Hits = p.Made.Of
	p.Rivals = t.rivalsOf(player)
	return p
}

func formOf(s Standing) []Finish {
	var form []Finish
	for _, rating := range s.Ratings[max(len(s.Ratings)-formGames, 0):] {
		g := rating.Game
		own, _ := g.ResultOf(s.Player)
		finish := Finish{Game: g.ID, Date: g.Date, Place: 1}
		for _, other := range g.Results {
			if other.Compare(own) > 0 {
				finish.Place++
			}
		}
		form = append(form, finish)
	}
	return form
}

// bidsInUsualDeal takes the larger deal, if the player has bid equally often in two.
func (t Tally) bidsInUsualDeal(player int64) (usual int, byBid map[int]Rate) {
	count := map[int]int{}
	for key, rate := range t.bids {
		if key.player == player {
			count[key.tricks] += rate.Of
		}
	}
	for tricks := range count {
		if cmp.Or(count[tricks]-count[usual], tricks-usual) > 0 {
			usual = tricks
		}
	}
	byBid = map[int]Rate{}
	for key, rate := range t.bids {
		if key.player == player && key.tricks == usual {
			byBid[key.bid] = rate
		}
	}
	return usual, byBid
}

// rivalsOf lists those whom a player has met, the most often met first.
func (t Tally) rivalsOf(player int64) []Rival {
	against := map[int64]Duels{}
	for key, duels := range t.duels {
		if key.player == player {
			against[key.other] = against[key.other].plus(duels)
		}
	}
	var rivals []Rival
	for other, duels := range against {
		rivals = append(rivals, Rival{other, duels})
	}
	slices.SortFunc(rivals, func(a, b Rival) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Player, b.Player)) })
	return rivals
}

// NumbersBid lists every number that anyone has bid, lowest first.
func (t Tally) NumbersBid() []int {
	var numbers []int
	for key := range t.bids {
		numbers = append(numbers, key.bid)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
