package table

import (
	"slices"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// hallNames has a short name for everyone on a board, by player ID. None can be taken for another in the room.
type hallNames struct {
	labels map[int64]string
	// widthClass tells the styles how wide the widest is.
	widthClass string
}

// crowd is how many people it takes before names are cut shorter. One long name makes the type smaller for everyone.
const crowd = 20

func namesIn(games []game.Scored) hallNames {
	var people []tables.Player
	labels := map[int64]string{}
	for _, g := range games {
		for _, player := range g.Players {
			if _, met := labels[player.ID]; !met {
				labels[player.ID] = player.Name
				people = append(people, player)
			}
		}
	}
	room := ui.RoomIn(1)
	if len(people) > crowd {
		room = ui.RoomIn(scoring.BestNumber)
	}
	short := ui.ShortNames(tables.NamesOf(people), room)
	for i, player := range people {
		labels[player.ID] = short[i]
	}
	return hallNames{labels: labels, widthClass: ui.WidthClass(short)}
}

func (n hallNames) of(player tables.Player) string { return n.labels[player.ID] }

// bySeat lists the short names in a game.
func (n hallNames) bySeat(g game.Scored) []string {
	var names []string
	for _, player := range g.Players {
		names = append(names, n.of(player))
	}
	return names
}

// countSteps are the counts that hall.css has a class for.
var countSteps = []int{2, 3, 4, 6, 8, 9, 10, 12, 14, 16, 18, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96}

// countClass tells the styles how many things a list must have room for.
func countClass(count int) string {
	step, _ := slices.BinarySearch(countSteps, count)
	return "up-to-" + strconv.Itoa(countSteps[min(step, len(countSteps)-1)])
}

// seatsClass tells the styles how many sit at the largest of some games.
func seatsClass(games []game.Scored) string {
	most := 2
	for _, g := range games {
		most = max(most, len(g.Sheet.Seating().Seated))
	}
	return "n" + strconv.Itoa(most)
}

// place is where someone sits in a heat.
type place struct {
	name string
	game int
}

// placesByName lists everyone in a heat in the order of the Norwegian alphabet.
func placesByName(heat tournament.Heat, names hallNames) []place {
	var places []place
	for _, g := range heat.Games {
		for _, player := range g.SeatedPlayers() {
			places = append(places, place{names.of(player), g.Tournament.Number})
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return tables.CompareNames(a.name, b.name) })
	return places
}

// fewGames is how many games someone can look through for their own name at a glance.
const fewGames = 4

// findingSeats is how long people get to find their games. After that, those who play on paper need the order of the seats.
const findingSeats = 4 * time.Minute

// isLookingForSeats reports whether a list of names helps more than the games do, which have only zeros yet.
func isLookingForSeats(heat tournament.Heat, now time.Time) bool {
	return len(heat.Games) > fewGames && !heat.HasBegun() && now.Sub(heat.Games[0].StartedAt()) < findingSeats
}

// isPaused reports whether a heat is about to begin, or is over. That is when people have time to scan a code.
func isPaused(heat tournament.Heat) bool { return !heat.HasBegun() || len(heat.Unfinished()) == 0 }

// heatsNews says how far a heat has come.
func heatsNews(v ui.Viewer, heat tournament.Heat, byName bool) string {
	if byName {
		return v.FindYourGame()
	}
	if !heat.HasBegun() {
		return v.TopNameDeals()
	}
	var numbers []string
	for _, g := range heat.Unfinished() {
		numbers = append(numbers, strconv.Itoa(g.Tournament.Number))
	}
	return v.StillPlaying(numbers, len(heat.Games))
}

// gamesNews is the line under an ordinary game: who has won, what has been bid, or who deals.
func gamesNews(v ui.Viewer, g game.Scored, names []string) string {
	hand, isOpen := g.OpenHand()
	switch {
	case len(g.Sheet.Winners) == 1:
		return v.Won(g.Sheet.End, names)
	case g.Sheet.Over():
		return ""
	case isOpen:
		return v.OpenBid(names[hand.Contract.Bidder], hand.Contract)
	}
	return v.DealerIs(names[g.Sheet.Dealer])
}

func progressOf(v ui.Viewer, g game.Scored) string {
	if g.Sheet.Over() {
		return v.State(g.Sheet.End)
	}
	return v.Progress(g.Sheet)
}
