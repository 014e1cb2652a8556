package merge_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// evening is up to three phones at one table. Each round for a hand has the hand's number in its tricks,
// which the merge cannot know: the first defender takes hand / 5, and the second hand % 5.
type evening struct {
	*table
	t      *rapid.T
	phones []*phone
	// inFlight has every push that was ever sent, since any of them may arrive again.
	inFlight []func()
	// hand is the one just played, as it really was. It has no kind before the first.
	hand    scoring.Round
	number  int
	seated  []string
	entered []string
	// tapped has the numbers of the hands that some phone has entered with their bid.
	tapped []int
	// choseFreely is set once someone has chosen without regard to what was played.
	choseFreely bool
}

const mostHands = 25

var everyone = []string{"Anne", "Bjørn", "Kari", "Ola", "Eva", "Per"}

func handOf(round scoring.Round, names []string) int {
	tricks := defendersTricks(round)
	seats := slices.SortedFunc(maps.Keys(tricks), func(a, b int) int {
		return slices.Index(everyone, names[a]) - slices.Index(everyone, names[b])
	})
	return 5*tricks[seats[0]] + tricks[seats[1]]
}

// defendersTricks also reads a paper round: a defender takes 4 tricks at most, and the pair wins or loses 7 at least.
func defendersTricks(round scoring.Round) map[int]int {
	if round.Kind != scoring.Paper {
		return round.Tricks
	}
	tricks := map[int]int{}
	for _, seat := range round.Named() {
		if points := round.PointsOf(seat); points >= 0 && points <= 4 {
			tricks[seat] = points
		}
	}
	return tricks
}

// asPoints is a hand of 13 tricks as a phone writes it that notes only the points.
func asPoints(round scoring.Round, players int) scoring.Round {
	paper := scoring.NewRound(scoring.Paper)
	paper.DealtIn = round.Named()
	paper.Points = make([]int, players)
	for seat, tricks := range round.Tricks {
		paper.Points[seat] = tricks
	}
	won := round.Bid
	if 13-round.EnteredTricks() < round.Bid {
		won = -round.Bid
	}
	paper.Points[round.Bidder], paper.Points[round.Partner] = won, won
	return paper
}

// describe says a row by its names, and so is the same on every phone.
func describe(round scoring.Round, names []string) string {
	if round.Kind == scoring.Lineup {
		return fmt.Sprint(tables.NamesOf(pick(names, round.Lineup.Seated)))
	}
	if round.Kind == scoring.Redeal {
		return "redeal"
	}
	if round.Kind == scoring.Paper {
		points := map[string]int{}
		for _, seat := range round.Named() {
			points[names[seat]] = round.PointsOf(seat)
		}
		return fmt.Sprint(points)
	}
	return fmt.Sprint(names[round.Bidder], names[round.Partner], round.Bid, " hand ", strconv.Itoa(handOf(round, names)))
}

func pick(names []string, seats []int) []tables.Player {
	var players []tables.Player
	for _, seat := range seats {
		players = append(players, tables.Player{Name: names[seat]})
	}
	return players
}

func (e *evening) somePhone() *phone {
	return e.phones[rapid.IntRange(0, len(e.phones)-1).Draw(e.t, "phone")]
}

// playHand draws the next hand, with seats that are indexes into everyone.
func (e *evening) playHand() {
	if e.number == mostHands-1 {
		return
	}
	e.wait(aHand)
	e.number++
	var seats []int
	for _, name := range rapid.Permutation(e.seated).Draw(e.t, "dealt in")[:4] {
		seats = append(seats, slices.Index(everyone, name))
	}
	e.hand = scoring.Round{
		Kind: scoring.Bid, Bidder: seats[0], Partner: seats[1], Bid: rapid.IntRange(7, 10).Draw(e.t, "bid"),
		Tricks: map[int]int{min(seats[2], seats[3]): e.number / 5, max(seats[2], seats[3]): e.number % 5},
	}
	for _, p := range e.phones {
		e.wait(5 * time.Second)
		if rapid.IntRange(0, 3).Draw(e.t, "enters it") > 0 {
			e.enterHand(p, e.withMistake)
		}
		if rapid.IntRange(0, 2).Draw(e.t, "has a signal") == 0 {
			p.sync()
		}
	}
}

// withMistake is a round with, now and then, the wrong bid or the bidder and the partner mixed up.
func (e *evening) withMistake(round scoring.Round) scoring.Round {
	switch rapid.IntRange(0, 5).Draw(e.t, "mistake") {
	case 0:
		round.Bid = 7 + (round.Bid+1)%4
	case 1:
		round.Bidder, round.Partner = round.Partner, round.Bidder
	}
	return round
}

// truly is for a hand that is entered late. With a mistake of its own, nothing would tell it from the next hand.
func truly(round scoring.Round) scoring.Round { return round }

// enterHand is someone who enters the hand just played, unless their phone shows it already.
func (e *evening) enterHand(p *phone, told func(scoring.Round) scoring.Round) {
	names := p.view.Names()
	shown := slices.ContainsFunc(p.view.Rows, func(row game.Revision) bool {
		return row.Round.Kind.IsRound() && handOf(*row.Round, names) == e.number
	})
	if e.hand.Kind == "" || shown {
		return
	}
	seat := func(person int) int { return slices.Index(names, everyone[person]) }
	round := e.hand
	round.Bidder, round.Partner, round.Tricks = seat(round.Bidder), seat(round.Partner), map[int]int{}
	for person, tricks := range e.hand.Tricks {
		round.Tricks[seat(person)] = tricks
	}
	round = told(round)
	everyoneIsKnown := len(round.Named()) == 4
	if everyoneIsKnown && rapid.IntRange(0, 2).Draw(e.t, "writes the points") == 0 {
		round = asPoints(round, len(names))
	} else {
		e.tapped = append(e.tapped, e.number)
	}
	e.note(p, p.add(round))
}

// note remembers the row that a phone has just entered, if it has.
func (e *evening) note(p *phone, entered bool) {
	if !entered || len(p.push.Entries) == 0 {
		return
	}
	if round := p.push.Entries[len(p.push.Entries)-1].Round; round != nil {
		e.entered = append(e.entered, describe(*round, p.view.Names()))
	}
}

func (e *evening) correct() {
	p := e.somePhone()
	if len(p.view.Rows) == 0 {
		return
	}
	position := rapid.IntRange(1, len(p.view.Rows)).Draw(e.t, "row")
	if round := *p.view.Rows[position-1].Round; round.Kind == scoring.Bid {
		e.note(p, p.correct(position, e.withMistake(round)))
	}
}

func (e *evening) changeLineup() {
	name := rapid.SampledFrom(everyone).Draw(e.t, "who")
	change := (*phone).join
	if place := slices.Index(e.seated, name); place < 0 {
		e.seated = append(e.seated, name)
	} else if len(e.seated) > 4 {
		e.seated, change = slices.Delete(e.seated, place, place+1), (*phone).leave
	}
	for _, p := range e.phones {
		if rapid.Bool().Draw(e.t, "enters it") {
			e.note(p, change(p, name))
		}
	}
}

func (e *evening) send(arrives bool) {
	p := e.somePhone()
	push := p.push
	e.inFlight = append(e.inFlight, func() { p.deliver(push) })
	if arrives {
		p.deliver(push)
	}
}

func (e *evening) chooseIfAsked(pick func(*merge.Comparison) merge.Choice) {
	if len(e.state.Received.Disputed) > 0 {
		e.choose(e.somePhone().id, pick)
	}
}

func (e *evening) anyOption(c *merge.Comparison) merge.Choice {
	options, _ := c.Options(nil)
	e.choseFreely = true
	return options[rapid.IntRange(0, len(options)-1).Draw(e.t, "option")].Choice
}

// truthfully answers "one hand or two?" wherever the page asks it, and looks at no other round.
func truthfully(c *merge.Comparison) merge.Choice {
	options, _ := c.Options(nil)
	choice := options[0].Choice
	for _, option := range options {
		onlyAdds := option.Preset == merge.UsePhone && !c.SheetDiffers()
		if onlyAdds || option.Preset == merge.Combine {
			choice = option.Choice
		}
	}
	for _, line := range c.Questions() {
		if handOf(line.Sheet.Round, c.Names()) != handOf(line.Phone.Round, c.Names()) {
			choice = c.Tapped(choice, []string{line.Sheet.Key, line.Phone.Key})
		}
	}
	return choice
}

func (e *evening) noHandCountsTwice() {
	counted := map[int]bool{}
	g := e.state.Game
	e.must(g.ForScoring().Check())
	for _, row := range g.Rows {
		if !row.Round.Kind.IsRound() {
			continue
		}
		hand := handOf(*row.Round, g.Names())
		if counted[hand] && !e.choseFreely {
			e.t.Fatalf("hand %d counts twice in %q, after\n%s", hand, describeAll(g.Rows, g.Names()), told(e.compared))
		}
		counted[hand] = true
	}
}

func told(c *merge.Comparison) string {
	var lines strings.Builder
	for _, line := range c.Lines(merge.ByTime) {
		for _, row := range []*merge.Row{line.Sheet, line.Phone} {
			said := ""
			if row != nil {
				said = row.At.Format(time.TimeOnly) + " " + describe(row.Round, c.Names())
			}
			fmt.Fprintf(&lines, "%-45s", said)
		}
		fmt.Fprintln(&lines, line.Agrees)
	}
	return lines.String()
}

func describeAll(revisions []game.Revision, names []string) []string {
	var said []string
	for _, rev := range revisions {
		if rev.Round != nil {
			said = append(said, describe(*rev.Round, names))
		}
	}
	return said
}

// comeHome gives every phone a signal, and answers until nothing waits.
func (e *evening) comeHome() {
	for _, p := range e.phones {
		p.sync()
	}
	for len(e.state.Received.Disputed) > 0 {
		e.chooseIfAsked(truthfully)
	}
	for _, p := range e.phones {
		p.sync()
	}
}

func (e *evening) nothingIsMissing() {
	g := e.state.Game
	kept := describeAll(g.Log, g.Names())
	for _, rev := range g.Log {
		if rev.Round != nil && rev.Round.Kind == scoring.Bid {
			kept = append(kept, describe(asPoints(*rev.Round, len(g.Players)), g.Names()))
		}
	}
	for _, left := range e.state.Received.LeftOut {
		kept = append(kept, describe(left.Round, left.NamesIn(g)))
	}
	for _, entered := range e.entered {
		if !slices.Contains(kept, entered) {
			e.t.Fatalf("%s is in neither the sheet nor the log: %q", entered, kept)
		}
	}
}

func TestPhonesThatComeAndGoEndWithOneSheetAndEachHandOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoring.Defaults(4)
		rules.Target = rapid.SampledFrom([]int{25, 52, 1000}).Draw(t, "target")
		e := &evening{table: newTable(t, rules), t: t, seated: slices.Clone(everyone[:4])}
		for id := range rapid.Int64Range(1, 3).Draw(t, "phones") {
			e.phones = append(e.phones, e.phone(id+1))
		}
		t.Repeat(map[string]func(*rapid.T){
			"a hand":             func(*rapid.T) { e.playHand() },
			"another hand":       func(*rapid.T) { e.playHand() },
			"enter it late":      func(*rapid.T) { e.wait(aHand); e.enterHand(e.somePhone(), truly) },
			"a redeal":           func(*rapid.T) { p := e.somePhone(); e.note(p, p.add(scoring.NewRound(scoring.Redeal))) },
			"correct":            func(*rapid.T) { e.correct() },
			"undo":               func(*rapid.T) { e.somePhone().undo() },
			"a line-up":          func(*rapid.T) { e.changeLineup() },
			"a signal":           func(*rapid.T) { e.somePhone().sync() },
			"the answer is lost": func(*rapid.T) { e.send(true) },
			"the push hangs":     func(*rapid.T) { e.send(false) },
			"an old push arrives": func(t *rapid.T) {
				if len(e.inFlight) > 0 {
					e.inFlight[rapid.IntRange(0, len(e.inFlight)-1).Draw(t, "push")]()
				}
			},
			"answer truthfully": func(*rapid.T) { e.chooseIfAsked(truthfully) },
			"choose freely":     func(*rapid.T) { e.chooseIfAsked(e.anyOption) },
			"":                  func(*rapid.T) { e.noHandCountsTwice() },
		})
		e.comeHome()
		e.noHandCountsTwice()
		e.nothingIsMissing()
		// Every phone has the server's sheet now. It must still have it when every push has arrived once more.
		for _, arrives := range e.inFlight {
			arrives()
		}
		for _, p := range e.phones {
			if !slices.Equal(describeAll(p.view.Log, p.view.Names()), describeAll(e.state.Game.Log, e.state.Game.Names())) || len(e.state.Received.Disputed) > 0 {
				t.Fatalf("phone %d does not have the server's sheet", p.id)
			}
		}
		if _, err := game.FromLog(slices.Clone(e.state.Game.Log)); err != nil {
			t.Fatalf("the log could not be read back from a file")
		}
	})
}

// With no mistakes and no undos, and no two hands alike, true answers give exactly what was played: with its bid if any
// phone had that, and otherwise as points.
func TestTrueAnswersLoseNoHandAndKeepTheOrder(t *testing.T) {
	sides := [][]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}
	rapid.Check(t, func(t *rapid.T) {
		rules := scoring.Defaults(4)
		rules.Target = 1000
		e := &evening{table: newTable(t, rules), t: t}
		e.phones = []*phone{e.phone(1), e.phone(2), e.phone(3)}
		var played []string
		for i, seats := range rapid.Permutation(sides).Draw(t, "hands") {
			e.wait(aHand)
			e.number = i + 1
			e.hand = scoring.Round{Kind: scoring.Bid, Bidder: seats[0], Partner: seats[1], Bid: 7 + i}
			e.hand.Tricks = map[int]int{seats[2]: e.number / 5, seats[3]: e.number % 5}
			for range rapid.IntRange(1, 3).Draw(t, "scorekeepers") {
				e.enterHand(e.somePhone(), truly)
			}
			if slices.Contains(e.tapped, e.number) {
				played = append(played, describe(e.hand, everyone))
			} else {
				played = append(played, describe(asPoints(e.hand, 4), everyone))
			}
			switch rapid.IntRange(0, 3).Draw(t, "then") {
			case 0:
				e.somePhone().sync()
			case 1:
				e.send(true)
			case 2:
				e.chooseIfAsked(truthfully)
			}
		}
		e.comeHome()
		if got := describeAll(e.state.Game.Rows, everyone); !slices.Equal(got, played) {
			t.Fatalf("the sheet has %q, want %q", got, played)
		}
	})
}

// Hands may be alike by chance, a round may have two mistakes, and it may be entered minutes after the hand.
func TestTrueAnswersCountEveryHandOnceWhateverTheMistakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := scoring.Defaults(4)
		rules.Target = 1000
		e := &evening{table: newTable(t, rules), t: t}
		e.phones = []*phone{e.phone(1), e.phone(2)}
		twoMistakes := func(round scoring.Round) scoring.Round { return e.withMistake(e.withMistake(round)) }
		var played []int
		for e.number = range rapid.IntRange(1, 10).Draw(t, "hands") {
			e.wait(aHand)
			seats := rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "seats")
			e.hand = scoring.Round{Kind: scoring.Bid, Bidder: seats[0], Partner: seats[1], Bid: rapid.IntRange(8, 10).Draw(t, "bid")}
			e.hand.Tricks = map[int]int{min(seats[2], seats[3]): e.number / 5, max(seats[2], seats[3]): e.number % 5}
			played = append(played, e.number)
			for range rapid.IntRange(1, 3).Draw(t, "scorekeepers") {
				e.enterHand(e.somePhone(), twoMistakes)
				e.wait(time.Duration(rapid.IntRange(0, 135).Draw(t, "seconds")) * time.Second)
			}
			if rapid.IntRange(0, 2).Draw(t, "a signal") == 0 {
				e.somePhone().sync()
				e.chooseIfAsked(truthfully)
			}
		}
		e.comeHome()
		var counted []int
		for _, row := range e.state.Game.Rows {
			counted = append(counted, handOf(*row.Round, everyone))
		}
		if slices.Sort(counted); !slices.Equal(counted, played) {
			t.Fatalf("the sheet has the hands %v, want %v, after\n%s", counted, played, told(e.compared))
		}
	})
}
