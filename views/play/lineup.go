package play

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/ui"
)

// namesOffered is how many of the table's other players get a button. The rest are suggested while typing.
const namesOffered = 10

// LineupPage is a line-up that is being put together.
type LineupPage struct {
	// Form has what was typed, and the button that was pressed.
	ui.Form
	Plan *game.Plan
	// Known are the table's players, those most likely to turn up first.
	Known []tables.Player
}

func (p LineupPage) name(seat int) string { return p.Plan.Players[seat].Name }

func (p LineupPage) class(seat int) string { return ui.StylesOf(p.Plan.Players, 1).Class(seat) }

func (p LineupPage) person(seat int) string { return forms.Person(p.Plan, seat) }

func (p LineupPage) step(action forms.Action, seat int) string {
	return forms.Step{Action: action, Person: p.person(seat)}.Value()
}

// arrives reports whether someone sits down with this line-up.
func (p LineupPage) arrives(seat int) bool { return !p.Plan.Before.Has(seat) }

// joiners lists the newcomers, who are asked how many points they start on.
func (p LineupPage) joiners() []int { return p.Plan.Before.Moves(*p.Plan.Round().Lineup).Joined }

// keptPoints returns hidden fields for points that the page does not ask about, so that saving keeps them. An imported
// line-up can have such points.
func (p LineupPage) keptPoints() ui.Form {
	kept := ui.Form{Values: url.Values{}}
	for _, seat := range p.Plan.Seated {
		if points := p.Plan.Points[seat]; points != 0 && !slices.Contains(p.joiners(), seat) {
			kept.Set(forms.StartField(p.person(seat)), strconv.Itoa(points))
		}
	}
	return kept
}

// away lists those who have left, or are about to.
func (p LineupPage) away() []int {
	before := p.Plan.Before
	return slices.DeleteFunc(slices.Concat(before.Seated, before.Gone), func(seat int) bool { return slices.Contains(p.Plan.Seated, seat) })
}

// status is the line under a name.
func (p LineupPage) status(v ui.Viewer, seat int) string {
	replaced, takesOver := p.Plan.Replaces[seat]
	switch {
	case takesOver:
		return v.Points(p.Plan.Totals[replaced]) + " · " + v.TakesOverFrom(p.name(replaced))
	case !p.Plan.Before.HasHad(seat):
		return v.NewHere()
	}
	status := v.Points(p.Plan.Totals[seat])
	if p.Has(forms.SeatedField) || !p.Plan.Target.Kind().AddsRow() { // the next round may not be as it is now
		return status
	}
	if seat == p.Plan.Due {
		status += " · " + v.Deals()
	}
	if !slices.Contains(p.Plan.DealtIn, seat) {
		status += " · " + v.SitsOut()
	}
	return status
}

// replaced returns the seat of the player for whom the page is asking for a substitute, or scoring.NoSeat.
func (p LineupPage) replaced() int {
	seat := forms.SeatOf(p.Plan, p.Get(forms.ReplacedField))
	if !slices.Contains(p.Plan.Seated, seat) {
		return scoring.NoSeat
	}
	return seat
}

// offered lists the known players who are not at the table, before the plan or after it.
func (p LineupPage) offered() []tables.Player {
	players := slices.DeleteFunc(slices.Clone(p.Known), func(player tables.Player) bool {
		seat := p.Plan.Find(player.Name)
		return slices.Contains(p.Plan.Seated, seat) || p.Plan.Before.Has(seat)
	})
	return players[:min(len(players), namesOffered)]
}

// due is who deals next unless someone is picked.
func (p LineupPage) due() string {
	if len(p.Plan.Seated) == 0 {
		return ""
	}
	round := p.Plan.Round()
	round.Lineup.Dealer = nil
	return p.name(p.Plan.Before.DealerAfter(round, p.Plan.Due))
}

func (p LineupPage) dealtIn(playing int) int {
	return scoring.NumberDealtIn(playing, len(p.Plan.Seated))
}

// playingChoices lists the answers to "how many play each round?". An imported game can have fewer than the usual ones,
// and then that is offered too.
func (p LineupPage) playingChoices() []int {
	seated := len(p.Plan.Seated)
	choices := scoring.PlayingChoices(seated)
	if own := p.Plan.Before.Rules.Playing; own != 0 && own < min(seated, scoring.BestNumber) {
		return append([]int{own}, choices...)
	}
	return choices
}

// firstTimeTooMany reports whether someone joins a table where nobody has had to sit out. The page then asks first how
// many play each round.
func (p LineupPage) firstTimeTooMany() bool {
	return len(p.Plan.Seated) > len(p.Plan.Before.Seated) && !p.Plan.Before.HasSitters()
}

// pending describes the changes that are not saved yet. It includes a new deal, if that follows without the page
// asking.
func (p LineupPage) pending(v ui.Viewer) (moves []string, reordered bool) {
	if !p.Has(forms.SeatedField) {
		return nil, false
	}
	before, round := p.Plan.Before, p.Plan.Round()
	moves = v.Moves(before, round, p.Plan.Names())
	if dealtIn := len(p.Plan.Seated); len(p.playingChoices()) == 1 && dealtIn != before.NumberDealtIn() {
		moves = append(moves, v.CardsEach(p.Plan.DealFor(dealtIn)))
	}
	return moves, before.Moves(*round.Lineup).Reordered
}

func (p LineupPage) dealForm(playing int) ui.Form {
	return ui.Form{Values: url.Values{forms.DealField(playing): {forms.DealValue(p.Plan.DealFor(playing))}}}
}

// startOffer is one choice of what a newcomer starts on.
type startOffer struct {
	label   string
	points  int
	checked bool
}

// startOffers lists what a newcomer can start on. Own is the value of the field for any other number.
func (p LineupPage) startOffers(v ui.Viewer, seat int) (offers []startOffer, own string) {
	lowest, average := p.Plan.Before.StartingPoints(p.Plan.Totals)
	offers = []startOffer{{label: v.FromNothing()}, {label: v.LowestSum(), points: lowest}, {label: v.AverageSum(), points: average}}
	own = strings.TrimSpace(p.Get(forms.OwnStartField(p.person(seat))))
	if chosen := slices.IndexFunc(offers, func(o startOffer) bool { return o.points == p.Plan.Points[seat] }); chosen >= 0 {
		offers[chosen].checked = true
	} else if own == "" {
		own = strconv.Itoa(p.Plan.Points[seat])
	}
	return offers, own
}
