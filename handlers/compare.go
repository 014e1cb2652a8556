package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/refusal"
	"amerikaner/views"
	"amerikaner/views/text"
)

// withComparison runs show on the comparison that the table is asked about. With none, it goes back to the game.
func (s *Server) withComparison(r gameRequest, show func(*merge.Comparison) error) error {
	state, err := s.store.State(r.ctx(), r.game)
	if err != nil {
		return err
	}
	if c, found := state.Waiting(); found {
		return show(c)
	}
	return r.backToGame()
}

func (s *Server) showComparison(r gameRequest) error {
	if r.QueryParams().Has(views.OutdatedQuery) {
		return s.choiceIsOutdated(r)
	}
	return s.withComparison(r, func(c *merge.Comparison) error { return r.show(views.Comparison(r.viewer, c, nil, "")) })
}

// choiceIsOutdated asks again, or says that someone else has chosen.
func (s *Server) choiceIsOutdated(r gameRequest) error {
	state, err := s.store.State(r.ctx(), r.game)
	if err != nil {
		return err
	}
	if c, found := state.Waiting(); found {
		return render(r, http.StatusConflict, views.Comparison(r.viewer, c, nil, r.viewer.ChooseAgain()))
	}
	return render(r, http.StatusConflict, views.NotDone(r.viewer, state.Game, http.StatusConflict, r.viewer.AlreadyChosen()))
}

// answerComparison shows the comparison again for a tick, another order or a missing choice. Otherwise it carries the choice out.
func (s *Server) answerComparison(r gameRequest) error {
	answer, err := forms.DecodeAnswer(r.form())
	if err != nil {
		return err
	}
	if r.form().Has(forms.TickField) || r.form().Has(forms.OrderField) || r.form().Get(forms.ChoiceField) == "" {
		return s.changeChoice(r, answer)
	}
	result, err := s.write(r, answer)
	switch {
	case errors.Is(err, game.ErrConflict):
		return s.choiceIsOutdated(r)
	case err != nil:
		return err
	case answer.Choice.TwoGames:
		return r.confirm(text.GameSplit, views.GameURL(merge.SecondGameID(r.game, answer.Push)))
	case result.Game.Binned:
		return r.confirm(text.GameLeftInBin, views.TableURL(r.game.TableID, "bin"))
	}
	return r.confirmInGame(text.SheetChosen)
}

func (s *Server) changeChoice(r gameRequest, answer merge.Answer) error {
	r.Set(announcesItself, true)
	state, err := s.store.State(r.ctx(), r.game)
	if err != nil {
		return err
	}
	c, found := state.Waiting()
	if !found || c.Push.ID() != answer.Push || c.Mark() != answer.Mark {
		return s.choiceIsOutdated(r)
	}
	choice := answer.Choice
	choice.TwoGames = false
	switch {
	case r.form().Has(forms.TickField):
		choice = c.Tapped(choice, strings.Fields(r.form().Get(forms.TickField)))
	case r.form().Has(forms.OrderField):
		if orders := c.Orders(choice); len(orders) > 1 {
			choice.Order = orders[1]
		}
	default:
		return render(r, http.StatusUnprocessableEntity, views.Comparison(r.viewer, c, nil, r.viewer.ChooseFirst()))
	}
	return r.show(views.Comparison(r.viewer, c, &choice, ""))
}

// showMend is the form for a round in the comparison that the rules no longer allow.
func (s *Server) showMend(r gameRequest) error {
	return s.withComparison(r, func(c *merge.Comparison) error {
		row, refused, found := c.Mendable(r.QueryParam(forms.EntryField))
		if !found {
			return r.seeOther(views.ComparisonURL(r.game.ID, false))
		}
		form := views.MendForm(row, refused.Target)
		form.Error = r.viewer.Refusal(refused.Cause, c.Names())
		return r.show(views.Mend(r.viewer, c, row, form))
	})
}

func (s *Server) mend(r gameRequest) error {
	entry, cause := forms.DecodeMend(r.form(), r.game, r.sender())
	if cause == nil {
		_, cause = s.write(r, entry)
	}
	switch {
	case cause == nil:
		return r.seeOther(views.ComparisonURL(r.game.ID, false))
	case errors.Is(cause, game.ErrConflict):
		return s.choiceIsOutdated(r)
	case !refusal.Is(cause) || statusOf(cause) == http.StatusForbidden:
		return cause
	}
	return s.withComparison(r, func(c *merge.Comparison) error {
		row, _, found := c.Mendable(entry.Row)
		if !found {
			return s.choiceIsOutdated(r)
		}
		return r.refuse(cause, c.Names(), func(form views.Form) templ.Component { return views.Mend(r.viewer, c, row, form) })
	})
}

// showUnfinished is for a half-filled round, in the URL, that another phone has saved differently.
func showUnfinished(r gameRequest) error {
	fields := r.QueryParams()
	if forms.DecodeDraft(fields, r.game).Round.Kind == "" {
		return r.backToGame()
	}
	return r.show(views.Unfinished(r.viewer, r.game, fields))
}
