package handlers

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views"
)

// recentGames is how many of a table's games its usual players and rules are taken from.
const recentGames = 20

func (s *Server) newGame(r tableRequest) error {
	form, err := s.usualGame(r)
	if err != nil {
		return err
	}
	form.Set("id", game.NewID())
	form.Set("dealer", "0")
	return r.show(views.NewGame(r.viewer, form))
}

// usualGame fills the form with the table's known players and last rules, and its last deal for each number of players.
func (s *Server) usualGame(r tableRequest) (views.NewGameForm, error) {
	form := views.NewGameForm{Form: views.Form{Values: url.Values{}}, Rules: scoring.Defaults(scoring.MinPlayers)}
	games, err := s.latestGames(r.ctx(), r.phone.TableID)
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
	form.Table, err = s.tableOf(r)
	if err != nil {
		return form, err
	}
	players, err := s.store.Players(r.ctx(), r.phone.TableID)
	form.Known = lastSeenFirst(players, games)
	return form, err
}

// latestGames is a table's latest games, newest first.
func (s *Server) latestGames(ctx context.Context, table int64) ([]game.Scored, error) {
	games, err := s.store.Find(ctx, history.Filter{Table: table, Order: history.NewestFirst, Limit: recentGames})
	scored := make([]game.Scored, len(games))
	for i, g := range games {
		scored[i] = g.Score()
	}
	return scored, err
}

// lastSeenFirst puts those who ended the last game first, as they sat, and leaves out the retired.
func lastSeenFirst(players []tables.Player, newestFirst []game.Scored) []tables.Player {
	var seen, known []tables.Player
	for _, g := range newestFirst {
		seen = append(seen, g.PlayersAt(g.Sheet.Seating().Seated)...)
	}
	for _, p := range append(seen, players...) {
		if !p.Retired && !slices.Contains(known, p) {
			known = append(known, p)
		}
	}
	return known
}

func (s *Server) startGame(r tableRequest) error {
	id := r.form().Get("id")
	if id == "" {
		id = game.NewID()
	}
	setup, err := parseSetup(r)
	if err == nil {
		err = s.place.countFirstTable(r)
	}
	if err == nil {
		err = s.store.StartGame(r.ctx(), r.device, r.tableToWriteAt(), id, setup, r.viewer.Now.Location())
	}
	if err != nil {
		return s.refuseNewGame(r, err)
	}
	return r.seeOther(views.GameURL(id))
}

func parseSetup(r tableRequest) (setup game.Setup, err error) {
	setup.Date = r.viewer.Today()
	// The dealer is picked by name field, and blank fields take no seat. The first field is preselected, so it
	// stands for the first seat even if it is blank. Any other blank field leaves NoSeat, which is refused.
	dealerField := r.form().Get("dealer")
	if dealerField != "" && dealerField != "0" {
		setup.FirstDealer = scoring.NoSeat
	}
	for field, typed := range r.form()["player"] {
		name := tables.Tidy(typed)
		if name == "" {
			continue
		}
		if strconv.Itoa(field) == dealerField {
			setup.FirstDealer = len(setup.Players)
		}
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	if usual := scoring.UsualPlaying(len(setup.Players)); usual != 0 && r.form().Get(scoring.PlayingRule) == "" {
		r.form().Set(scoring.PlayingRule, strconv.Itoa(usual))
	}
	setup.Rules, err = forms.DecodeRules(r.form(), len(setup.Players))
	return setup, cmp.Or(err, tables.CheckVisible(setup.Names()...))
}

func (s *Server) refuseNewGame(r tableRequest, cause error) error {
	page, err := s.usualGame(r)
	if err != nil {
		return errors.Join(cause, err)
	}
	aboutARule := []refusal.Code{scoring.UnknownRule, scoring.BadChoice, scoring.BadNumber, scoring.LowestAboveDeal}
	page.ShowRules = slices.Contains(aboutARule, refusal.Of(cause).Code)
	if rules, err := forms.DecodeRules(r.form(), scoring.MinPlayers); err == nil {
		page.Rules = rules
	}
	return r.refuse(cause, nil, func(form views.Form) templ.Component {
		if errors.Is(cause, game.ErrConflict) {
			form.Error = r.viewer.FormAlreadyUsed()
			form.Set("id", game.NewID())
		}
		page.Form = form
		return views.NewGame(r.viewer, page)
	})
}

func (s *Server) rematch(r gameRequest) error {
	id, err := s.store.StartRematch(r.ctx(), r.phone, r.game, r.viewer.Today(), r.viewer.Now.Location())
	if err != nil {
		return err
	}
	return r.seeOther(views.GameURL(id))
}
