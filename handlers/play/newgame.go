package play

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	views "amerikaner/views/play"
	"amerikaner/views/ui"
)

// recentGames is how many of a table's games its usual players and rules are taken from.
const recentGames = 20

func newGame(r web.TableRequest) error { return showNewGame(r, views.NewGame) }

// showNewGame shows a page with a fresh form for a new game.
func showNewGame(r web.TableRequest, page func(ui.Viewer, views.NewGameForm) templ.Component) error {
	form, err := usualGame(r)
	if err != nil {
		return err
	}
	form.Set("id", game.NewID())
	form.Set("dealer", "0")
	form.Values["player"] = r.QueryParams()["player"] // on the way back from the question of whose game it is
	return r.Show(page(r.Viewer, form))
}

// usualGame fills the form for a new game with the table's players, its last rules, and the deal that it last used for
// each number of players. A table stores no rules of its own: its usual rules are those of its last games, so there is
// no setting to keep up to date.
func usualGame(r web.TableRequest) (views.NewGameForm, error) {
	form := views.NewGameForm{Form: ui.Form{Values: url.Values{}}, Rules: scoring.Defaults(scoring.MinPlayers)}
	games, err := latestGames(r)
	if err != nil {
		return form, err
	}
	for _, g := range slices.Backward(games) {
		end := g.Sheet.Seating()
		form.Rules = end.Rules
		maps.Copy(form.Values, forms.EncodeRules(end.Rules, len(end.Seated)))
		if len(end.Seated) > scoring.BestNumber {
			form.UsualPlaying = end.Rules.Playing
		}
	}
	form.Del(scoring.PlayingRule) // it is asked only once there are more than four names
	form.Table, err = r.Table()
	if err != nil {
		return form, err
	}
	players, err := r.Store.Players(r.Ctx(), r.Phone.TableID)
	form.Known = lastSeenFirst(players, games)
	return form, err
}

// latestGames is a table's latest games, newest first.
func latestGames(r web.TableRequest) ([]game.Scored, error) {
	games, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Order: history.NewestFirst, Limit: recentGames})
	scored := make([]game.Scored, len(games))
	for i, g := range games {
		scored[i] = g.Score()
	}
	return scored, err
}

// lastSeenFirst orders the players by who is likeliest to play next: those who ended the last game, as they sat, then
// those of earlier games, and then the rest. It leaves out the retired.
func lastSeenFirst(players []tables.Player, newestFirst []game.Scored) []tables.Player {
	var seen, known []tables.Player
	for _, g := range newestFirst {
		seen = append(seen, g.SeatedPlayers()...)
	}
	for _, p := range append(seen, players...) {
		if !p.Retired && !slices.Contains(known, p) {
			known = append(known, p)
		}
	}
	return known
}

func startGame(r web.TableRequest) error {
	id := r.Form().Get("id")
	if id == "" {
		id = game.NewID()
	}
	setup, err := parseSetup(r)
	if err != nil {
		return refuseNewGame(r, err)
	}
	typed := setup.Names()
	respelt, err := useKnownNames(r, setup.Players)
	if err != nil {
		return err
	}
	if r.Form().Has(forms.AskField) {
		if respelt {
			return r.Show(views.SamePlayer(r.Viewer, ui.Form{Values: r.Form()}, typed, setup.Names()))
		}
		choices, err := r.TableChoices(setup.Names())
		if err != nil {
			return err
		}
		if allAreNewAt(r.Phone.TableID, choices) {
			return askWhoseGame(r, setup.Names(), choices)
		}
	}
	table := r.TableToWriteAt()
	if r.Form().Get(forms.TableField) == forms.NewTable {
		table = tables.NewTable
		err = r.App.Runtime.CountNewTable(r.VisitorRequest)
	} else {
		err = r.CountFirstTable()
	}
	if err == nil {
		err = r.Store.StartGame(r.Ctx(), r.Device, table, id, setup, r.Viewer.Now.Location())
	}
	if err != nil {
		return refuseNewGame(r, err)
	}
	return r.SeeOther(paths.Game.For(id))
}

// allAreNewAt reports whether a table has games, and knows none of the new game's players.
func allAreNewAt(table int64, choices []ui.TableChoice) bool {
	return slices.ContainsFunc(choices, func(c ui.TableChoice) bool { return c.ID == table && c.Games > 0 && len(c.Known) == 0 })
}

// askWhoseGame carries the form on, and leaves its table to the answer.
func askWhoseGame(r web.TableRequest, names []string, choices []ui.TableChoice) error {
	form := ui.Form{Values: maps.Clone(r.Form())}
	form.Del(forms.AskField)
	form.Del(forms.TableField)
	return r.Show(views.WhoseGame(r.Viewer, form, names, choices))
}

func parseSetup(r web.TableRequest) (setup game.Setup, err error) {
	setup.Date = r.Viewer.Today()
	// The form names the dealer by the index of a name field, but a blank field gets no seat. With the fields "Anne",
	// "" and "Ola", dealer 2 is seat 1, and dealer 1 is refused. Dealer 0 is preselected, so it means the first seat
	// even if that field is blank.
	dealerField := r.Form().Get("dealer")
	if dealerField != "" && dealerField != "0" {
		setup.FirstDealer = scoring.NoSeat
	}
	for field, typed := range r.Form()["player"] {
		name := tables.Tidy(typed)
		if name == "" {
			continue
		}
		if strconv.Itoa(field) == dealerField {
			setup.FirstDealer = len(setup.Players)
		}
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	if usual := scoring.UsualPlaying(len(setup.Players)); usual != 0 && r.Form().Get(scoring.PlayingRule) == "" {
		r.Form().Set(scoring.PlayingRule, strconv.Itoa(usual))
	}
	setup.Rules, err = forms.DecodeRules(r.Form(), len(setup.Players))
	return setup, cmp.Or(err, tables.CheckVisible(setup.Names()...), setup.Check())
}

func refuseNewGame(r web.TableRequest, cause error) error {
	page, err := usualGame(r)
	if err != nil {
		return errors.Join(cause, err)
	}
	aboutARule := []refusal.Code{scoring.UnknownRule, scoring.BadChoice, scoring.BadNumber, scoring.LowestAboveDeal}
	page.ShowRules = slices.Contains(aboutARule, refusal.Of(cause).Code)
	if rules, err := forms.DecodeRules(r.Form(), scoring.MinPlayers); err == nil {
		page.Rules = rules
	}
	return r.RefuseNew(cause, r.Viewer.FormAlreadyUsed(), func(form ui.Form) templ.Component {
		page.Form = form
		return views.NewGame(r.Viewer, page)
	})
}
