package sync

import (
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/roundform"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// rivalQuery names the row that a half-filled round is shown beside.
const rivalQuery = "rival"

// FinishURL returns the page for finishing a half-filled round, after another phone has saved a round or a line-up
// first. A script adds the round's fields to the query.
func FinishURL(g game.Game, judged merge.Judgement) string {
	if judged.Verdict == merge.Interrupted {
		return paths.InsertInterrupted(g.ID, roundform.ValuesFor(g.NextRound(), nil).Values, g.LineupBefore(judged.Row))
	}
	return paths.WithQuery(paths.GameUnfinished.For(g.ID), rivalQuery, judged.Row)
}

// FixValues returns the fields of the form that corrects a refused row in a comparison.
func FixValues(row *merge.Row, target game.Target) ui.Form {
	f := roundform.ValuesFor(target, &row.Round)
	f.Set(forms.EntryField, row.Key)
	f.Set(forms.IDField, game.NewRowKey())
	return f
}

// compared is a merge.Comparison with what its page needs more than once.
type compared struct {
	*merge.Comparison
	names     []string
	questions []merge.Line
	options   []merge.Option
	selected  int
	// tapped is the selected option, or else the choice as far as it has been tapped.
	tapped, phones merge.Outcome
	mayChoose      bool
}

// layOut works out what the comparison page shows. Picked is nil until someone has tapped.
func layOut(v ui.Viewer, c *merge.Comparison, picked *merge.Choice) *compared {
	page := &compared{Comparison: c, names: c.Names(), questions: c.Questions()}
	page.options, page.selected = c.Options(picked)
	if picked == nil {
		picked = new(c.Untouched())
	}
	page.tapped, page.phones = c.Outcome(*picked), c.PhonesSheet(picked.Order)
	page.mayChoose = c.MayChoose(merge.Sender{Phone: tables.Phone{Guest: v.Guest}, Now: v.Now})
	if !v.MayCorrect(c.Game) {
		page.options = slices.DeleteFunc(page.options, func(o merge.Option) bool { return o.Preset == merge.SecondGame })
	}
	return page
}

func (c *compared) title(v ui.Viewer) string {
	if len(c.questions) == 0 {
		return v.WhatIsRight()
	}
	return v.OneHandOrTwo()
}

// reason says why the table is asked.
func (c *compared) reason(v ui.Viewer) string {
	if names := c.SeatedBeforeSwap(); names != nil {
		return v.PlayedBeforeSwap(names)
	}
	if len(c.questions) != 1 || c.Game.Binned {
		return v.WhyCompare(c.phoneName(v), c.Game.Binned, c.EndedUnseen())
	}
	return v.BothSavedARound(phoneInSentence(v, c.questions[0].Sheet.By), c.phoneName(v))
}

// phoneName is the phone whose sheet is compared, for the middle of a sentence.
func (c *compared) phoneName(v ui.Viewer) string { return phoneInSentence(v, c.Phone()) }

func phoneInSentence(v ui.Viewer, phone tables.Phone) string {
	if phone.ID == v.PhoneID {
		return v.ThisPhoneInSentence()
	}
	return v.Phone(phone)
}

// shownLines leaves out the lines at the top that leave nothing to choose, and counts the rounds among them.
func (c *compared) shownLines() (agreedRounds int, lines []merge.Line) {
	lines = c.Lines(c.tapped.Choice.Order)
	for len(lines) > 0 && lines[0].Agrees {
		if lines[0].Sheet.Round.Kind.IsRound() {
			agreedRounds++
		}
		lines = lines[1:]
	}
	return agreedRounds, lines
}

// underOptions returns the class "in-N" for each option N for which holds is true. The styles show an element while one
// of its options is selected, so no script is needed.
func (c *compared) underOptions(holds func(merge.Option) bool) []string {
	var classes []string
	for i, option := range c.options {
		if holds(option) {
			classes = append(classes, "in-"+strconv.Itoa(i))
		}
	}
	return classes
}

// tickClasses tells the styles when something counts. The class "so-far" is for as long as no option is selected.
func (c *compared) tickClasses(counts func(merge.Outcome) bool) []string {
	classes := c.underOptions(func(option merge.Option) bool { return option.Preset == merge.SecondGame || counts(option.Outcome) })
	if counts(c.tapped) {
		classes = append(classes, "so-far")
	}
	return append(classes, "tick")
}

func (c *compared) rowClasses(line merge.Line, row *merge.Row) []string {
	classes := c.tickClasses(func(out merge.Outcome) bool { return out.Counted(line, row) != nil })
	if line.Unanswered(c.tapped.Choice) {
		classes = append(classes, "unanswered")
	}
	return classes
}

func (c *compared) setupClasses() []string {
	return c.tickClasses(func(out merge.Outcome) bool { return out.Choice.Ticks[game.SetupKey] })
}

func (c *compared) hasOtherOrders(option merge.Option) bool {
	return option.Preset != merge.SecondGame && len(c.Orders(option.Choice)) > 1
}

func (c *compared) orderMatters(option merge.Option) bool {
	return option.Preset != merge.SecondGame && c.OrderMatters(option.Outcome)
}

// refusal is why a row cannot count: under the selected choice, or else on the phone's own sheet.
func (c *compared) refusal(key string) (refused merge.Refused, found bool) {
	if refused, found := c.tapped.Refused[key]; found {
		return refused, true
	}
	refused, found = c.phones.Refused[key]
	return refused, found
}

// roundNumber returns the round number that a row gets under an option, or 0 if it does not count there.
func roundNumber(option merge.Option, line merge.Line, row *merge.Row) int {
	counted := option.Counted(line, row)
	if option.Preset == merge.SecondGame || counted == nil {
		return 0
	}
	return counted.Number
}

// presetName labels one of the ready-made choices. It has more exact words for the simple cases, as when the phone only
// adds rounds.
func (c *compared) presetName(v ui.Viewer, option merge.Option) string {
	switch {
	case option.Preset == merge.OneHandSheet && len(c.questions) == 1 && c.questions[0].SaysTheSame():
		return v.OneHandAlreadySaved()
	case option.Preset == merge.UsePhone && !c.SheetDiffers():
		return v.AddFrom(c.phoneName(v))
	case option.Preset == merge.AllCount && len(c.questions) == 1:
		return v.TwoHandsBothCount()
	}
	return v.Preset(option.Preset, c.phoneName(v), len(c.questions))
}

func (c *compared) sideName(v ui.Viewer, line merge.Line, row *merge.Row) string {
	if row == line.Sheet {
		return v.TheSheet()
	}
	return text.Capital(c.phoneName(v))
}

// asTapped lays a half-filled round over the saved one. What has not been tapped yet is taken from the saved round, so
// that only real differences are marked.
func asTapped(saved scoring.Round, draft merge.Draft, rules scoring.Rules) scoring.Round {
	tapped := draft.Round
	if tapped.Kind == scoring.Paper {
		return asWritten(rules.AsPaper(saved), draft)
	}
	if saved.Kind == scoring.Paper {
		return saved // half a round has no points to compare
	}
	if draft.PartnerIsMissing() {
		tapped.Partner = saved.Partner
	}
	tapped.Tricks = map[int]int{}
	maps.Copy(tapped.Tricks, saved.Tricks)
	maps.Copy(tapped.Tricks, draft.Round.Tricks)
	return tapped
}

// asWritten is asTapped for points.
func asWritten(saved scoring.Round, draft merge.Draft) scoring.Round {
	written := draft.Round
	written.Points = slices.Clone(written.Points)
	for seat := range written.Points {
		if !slices.Contains(draft.Written, seat) {
			written.Points[seat] = saved.PointsOf(seat)
		}
	}
	return written
}

// agreedWords tells a line that is the same on both sheets, with the bid if either has it.
func (c *compared) agreedWords(v ui.Viewer, line merge.Line) string {
	round := line.Sheet.Round
	if line.Rules().Explains(line.Phone.Round, round) {
		round = line.Phone.Round
	}
	if round.Kind.HasPoints() {
		return v.Recorded(round, c.names)
	}
	return v.Happened(round, c.names)
}

// rivalOf is the round on the other side of a line, or the row's own if there is none.
func rivalOf(line merge.Line, row *merge.Row) scoring.Round {
	for _, other := range line.Rows() {
		if other != row {
			return other.Round
		}
	}
	return row.Round
}

// choicePreview is what a script shows for a choice that waits to be sent. static/js/play/unsent.js describes it.
type choicePreview struct {
	Points []int `json:"points"`
	Rounds int   `json:"rounds"`
}

func (c *compared) previewJSON(option merge.Option) (string, error) {
	now, then := c.Game.Sheet(), option.Sheet
	preview := choicePreview{Rounds: then.Played - now.Played}
	for seat, total := range now.Totals {
		preview.Points = append(preview.Points, then.Totals[seat]-total)
	}
	encoded, err := json.Marshal(preview)
	return string(encoded), err
}

// optionSummary is how far the game has come under an option.
func (c *compared) optionSummary(v ui.Viewer, option merge.Option) string {
	sheet := option.Sheet
	summary := v.Rounds(sheet.Played)
	if sheet.Over() {
		summary += " · " + v.Won(sheet.End, c.names)
	}
	switch {
	case option.Preset == merge.SecondGame:
		return v.TheNewGame() + " " + summary
	case c.Game.Binned && len(option.Game.Log) == len(c.Game.Log):
		return summary + " · " + v.StaysInTheBin()
	case c.Game.Binned:
		return summary + " · " + v.LeavesTheBin()
	}
	return summary
}

// unfinishedEntry is the panel that finishes a draft, with the people and the rules that it was begun with.
func unfinishedEntry(v ui.Viewer, g *ui.GameView, draft url.Values) *roundform.Panel {
	seating := forms.SeatingSeen(draft, g.Game)
	f := ui.Form{Values: forms.RoundFields(draft, seating.Players)}
	f.Set(forms.DealtField, draft.Get(forms.DealtField))
	e := roundform.NewPanel(f, seating, ui.StylesOf(g.Players[:seating.Players], len(seating.Seated)), g.Sheet.Dealer)
	e.ID, e.Method, e.Verb = roundform.ID(v), "post", v.Compare()
	e.Action, e.Page = paths.GameRounds.For(g.ID), paths.GameUnfinished.For(g.ID)+"?"+draft.Encode()
	e.Check = paths.GameCheck.For(g.ID)
	return e
}
