package sync

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/paths"
	"amerikaner/internal/refusal"
	views "amerikaner/views/sync"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// withComparison calls show with the comparison that waits for the table's choice. If none waits, it redirects to the
// game.
func withComparison(r web.GameRequest, show func(*merge.Comparison) error) error {
	state, err := r.Store.State(r.Ctx(), r.Game)
	if err != nil {
		return err
	}
	if c, found := state.Dispute(); found {
		return show(c)
	}
	return r.BackToGame()
}

func showComparison(r web.GameRequest) error {
	if r.QueryParams().Has(paths.OutdatedQuery) {
		return choiceIsOutdated(r)
	}
	return withComparison(r, func(c *merge.Comparison) error { return r.Show(views.Comparison(r.Viewer, c, nil, "")) })
}

// choiceIsOutdated answers a choice that was made on an old page. It shows the comparison as it is now, or says that
// someone else has chosen.
func choiceIsOutdated(r web.GameRequest) error {
	state, err := r.Store.State(r.Ctx(), r.Game)
	if err != nil {
		return err
	}
	if c, found := state.Dispute(); found {
		return web.Render(r, http.StatusConflict, views.Comparison(r.Viewer, c, nil, r.Viewer.ChooseAgain()))
	}
	return web.Render(r, http.StatusConflict, ui.NotDone(r.Viewer, state.Game, http.StatusConflict, r.Viewer.AlreadyChosen()))
}

// answerComparison carries out the table's choice. If the form only ticks a row, asks for another order or has no
// choice, it shows the comparison again.
func answerComparison(r web.GameRequest) error {
	answer, err := forms.DecodeAnswer(r.Form())
	if err != nil {
		return err
	}
	if r.Form().Has(forms.TickField) || r.Form().Has(forms.OrderField) || r.Form().Get(forms.ChoiceField) == "" {
		return changeChoice(r, answer)
	}
	result, err := r.Write(answer)
	switch {
	case errors.Is(err, game.ErrConflict):
		return choiceIsOutdated(r)
	case err != nil:
		return err
	case answer.Choice.TwoGames:
		return r.Flash(text.GameSplit, paths.Game.For(merge.SecondGameID(r.Game, answer.Push)))
	case result.Game.Binned:
		return r.Flash(text.GameLeftInBin, paths.TableBin.For(r.Game.TableID))
	}
	return r.FlashInGame(text.SheetChosen)
}

func changeChoice(r web.GameRequest, answer merge.Answer) error {
	r.NotifyManually()
	state, err := r.Store.State(r.Ctx(), r.Game)
	if err != nil {
		return err
	}
	c, found := state.Dispute()
	if !found || c.Push.ID() != answer.Push || c.Hash() != answer.Hash {
		return choiceIsOutdated(r)
	}
	choice := answer.Choice
	choice.TwoGames = false
	switch {
	case r.Form().Has(forms.TickField):
		choice = c.Tapped(choice, strings.Fields(r.Form().Get(forms.TickField)))
	case r.Form().Has(forms.OrderField):
		if orders := c.Orders(choice); len(orders) > 1 {
			choice.Order = orders[1]
		}
	default:
		return web.Render(r, http.StatusUnprocessableEntity, views.Comparison(r.Viewer, c, nil, r.Viewer.ChooseFirst()))
	}
	return r.Show(views.Comparison(r.Viewer, c, &choice, ""))
}

// showFix is the form for a round in the comparison that the rules no longer allow.
func showFix(r web.GameRequest) error {
	return withComparison(r, func(c *merge.Comparison) error {
		row, refused, found := c.Fixable(r.QueryParam(forms.EntryField))
		if !found {
			return r.SeeOther(paths.GameCompare.For(r.Game.ID))
		}
		form := views.FixValues(row, refused.Target)
		form.Error = r.Viewer.Refusal(refused.Cause, c.Names())
		return r.Show(views.Fix(r.Viewer, c, row, form))
	})
}

func fix(r web.GameRequest) error {
	entry, cause := forms.DecodeFix(r.Form(), r.Game, r.Sender())
	if cause == nil {
		_, cause = r.Write(entry)
	}
	switch {
	case cause == nil:
		return r.SeeOther(paths.GameCompare.For(r.Game.ID))
	case errors.Is(cause, game.ErrConflict):
		return choiceIsOutdated(r)
	case !refusal.Is(cause) || web.StatusOf(cause) == http.StatusForbidden:
		return cause
	}
	return withComparison(r, func(c *merge.Comparison) error {
		row, _, found := c.Fixable(entry.Row)
		if !found {
			return choiceIsOutdated(r)
		}
		return r.Refuse(cause, c.Names(), func(form ui.Form) templ.Component { return views.Fix(r.Viewer, c, row, form) })
	})
}

// showUnfinished shows a half-filled round, which is in the query, beside the different one that another phone has
// saved.
func showUnfinished(r web.GameRequest) error {
	fields := r.QueryParams()
	if forms.DecodeDraft(fields, r.Game).Round.Kind == "" {
		return r.BackToGame()
	}
	return r.Show(views.Unfinished(r.Viewer, r.Game, fields))
}
