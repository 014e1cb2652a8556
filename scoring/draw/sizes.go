package draw

import (
	"slices"

	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// How many people a tournament can start with. Some may leave, so a heat needs only enough for one game.
const (
	MinPeople = 6
	MaxPeople = 64
)

// The sizes that a game can have.
const (
	smallestGame = 3
	usualGame    = scoring.BestNumber
	largestGame  = 6
)

// Sizes splits people into games as evenly as can be, with the size nearest to four first: 13 give 4, 4 and 5.
// A number of games of 0 is the usual one. Sizes is nil if a game would have fewer than three or more than six.
func Sizes(people, games int) []int {
	if games == 0 {
		games = usualGames(people)
	}
	if !slices.Contains(GameChoices(people), games) {
		return nil
	}
	sizes := make([]int, games)
	for person := range people {
		sizes[person%games]++
	}
	if sizes[0] > usualGame {
		slices.Reverse(sizes)
	}
	return sizes
}

// usualGames is one game for each whole four, and one more if games of five cannot take those left over.
func usualGames(people int) int {
	fours, leftOver := people/usualGame, people%usualGame
	if leftOver > fours {
		return fours + 1
	}
	return fours
}

// GameChoices lists the numbers of games that can seat some people, the fewest first.
func GameChoices(people int) []int {
	var choices []int
	for games := 1; games*smallestGame <= people; games++ {
		if games*largestGame >= people {
			choices = append(choices, games)
		}
	}
	return choices
}

// RulesFor fits a tournament's rules for four to a game of three to six.
func RulesFor(forFour scoring.Rules, seated int) scoring.Rules {
	rules := forFour
	rules.Playing = 0
	switch {
	case seated < usualGame:
		rules.Deal = dealForThree(forFour.Deal)
	case seated > usualGame:
		rules.Playing = usualGame
		// Each plays four rounds in every five or six, so the game is that much longer, rounded up.
		rules.Rounds = min((forFour.Rounds*seated+usualGame-1)/usualGame, limits.Rows)
	}
	return rules
}

func dealForThree(forFour scoring.Deal) scoring.Deal {
	deals := scoring.Deals(smallestGame)
	deal, withKitty := deals[0], deals[1]
	if forFour.Kitty > 0 {
		deal = withKitty
	}
	if forFour.MinBid == 0 {
		deal.MinBid = 0
	}
	return deal
}
