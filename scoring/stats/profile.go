package stats

import (
	"cmp"
	"maps"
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
	// Unbid is the overtricks in their made number bids, and how many such bids there were.
	Unbid       Rate
	Amerikaners Rate
	Partners    []Partner
	Rivals      []Rival
}

// Finish is a player's place in a game, from 1.
type Finish struct {
	Game, Date string
	Place      int
}

// Earnings is the points from some rounds.
type Earnings struct{ Points, Rounds int }

// Rival is how often a player has finished ahead of someone, and behind.
type Rival struct {
	Player               int64
	Ahead, Behind, Games int
}

// ProfileOf works out a player's figures.
func ProfileOf(player int64, games []Game) Profile {
	p := Profile{Standing: Standing{Player: player, Ratings: []int{FirstRating}}, Roles: map[scoring.Role]Earnings{}}
	for _, standing := range Leaderboard(games) {
		if standing.Player == player {
			p.Standing = standing
		}
	}
	own := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return !slices.Contains(g.Players, player) })
	p.countFinishes(own)
	p.countRounds(own)
	p.countBids(own)
	p.Partners = partnersOf(player, Partnerships(own))
	return p
}

func (p *Profile) countFinishes(games []Game) {
	rivals := map[int64]Rival{}
	for g := range finished(games) {
		seat := slices.Index(g.Players, p.Player)
		if !g.Sheet.Seating().Has(seat) {
			continue
		}
		place := 1
		for _, other := range g.finishers() {
			player := g.Players[other]
			rival := rivals[player]
			rival.Player = player
			rival.Games++
			switch g.duel(seat, other) {
			case ahead:
				rival.Ahead++
			case behind:
				rival.Behind++
				place++
			}
			rivals[player] = rival
		}
		p.Form = append(p.Form, Finish{Game: g.ID, Date: g.Date, Place: place})
	}
	delete(rivals, p.Player)
	p.Form = p.Form[max(len(p.Form)-formGames, 0):]
	p.Rivals = slices.SortedFunc(maps.Values(rivals), func(a, b Rival) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Player, b.Player)) })
}

func (p *Profile) countRounds(games []Game) {
	for g, line := range contracts(games) {
		score := line.Scores[slices.Index(g.Players, p.Player)]
		if !score.Applies() {
			continue
		}
		p.Bidding.add(score.Role == scoring.AsBidder)
		earned := p.Roles[score.Role]
		p.Roles[score.Role] = Earnings{earned.Points + score.Points, earned.Rounds + 1}
	}
}

func (p *Profile) countBids(games []Game) {
	byDeal := map[int]map[int]Rate{}
	bids := map[int]int{}
	for g, line := range contracts(games) {
		if g.Players[line.Round.Bidder] != p.Player {
			continue
		}
		if line.Round.Kind != scoring.Bid {
			p.Amerikaners.add(line.Made)
			continue
		}
		if line.Made {
			p.Unbid = p.Unbid.plus(Rate{Hits: line.Taken - line.Needed, Of: 1})
		}
		deal := line.Seating().Rules.Tricks
		bids[deal]++
		if byDeal[deal] == nil {
			byDeal[deal] = map[int]Rate{}
		}
		rate := byDeal[deal][line.Round.Bid]
		rate.add(line.Made)
		byDeal[deal][line.Round.Bid] = rate
		if bids[deal] >= bids[p.DealTricks] {
			p.DealTricks = deal
			p.ByBid = byDeal[deal]
		}
	}
}
