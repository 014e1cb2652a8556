package play

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/paths"
	"amerikaner/scoring"
	views "amerikaner/views/play"
	"amerikaner/views/roundform"
	"amerikaner/views/ui"
)

// showRowWith shows a page about the row in the URL, or says who has removed it.
func showRowWith(r web.GameRequest, page func(position int) templ.Component) error {
	key := keyInURL(r)
	if position := r.Game.Position(key); position > 0 {
		return r.Show(page(position))
	}
	if key != game.SetupKey && len(r.Game.Versions(key)) > 0 {
		return web.Render(r, http.StatusConflict, views.ChangedMeanwhile(r.Viewer, r.Game, key))
	}
	return game.ErrNotFound
}

func showRow(r web.GameRequest) error {
	return showRowWith(r, func(position int) templ.Component { return views.Row(r.Viewer, r.Game, position) })
}

func showCorrection(r web.GameRequest) error {
	g := r.Game.Score()
	if line := g.Line(keyInURL(r)); line != nil && line.Round.Kind == scoring.Lineup {
		return lineupPage(r, http.StatusOK, g.PlanOf(g.Rows[line.Position-1]), ui.Form{Values: url.Values{}})
	}
	return showRowWith(r, func(position int) templ.Component {
		return views.Correction(r.Viewer, r.Game, position, dealtAsAsked(r, correctionAsAsked(r, r.Game.Rows[position-1])))
	})
}

// correctionAsAsked fills in a row as it stands, or with the bid that the player has picked for its points.
func correctionAsAsked(r web.GameRequest, row game.Revision) ui.Form {
	readings := r.Game.RulesAt(row.Key).Readings(*row.Round)
	picked, err := strconv.Atoi(r.QueryParam(paths.ReadingQuery))
	if err == nil && picked >= 0 && picked < len(readings) {
		return roundform.ValuesFor(row.Next(), &readings[picked])
	}
	return roundform.CorrectionValues(r.Game, row)
}

// dealtAsAsked changes a round's form to have the players that the query lists. That is how the table swaps who sits
// out when there is no script.
func dealtAsAsked(r web.GameRequest, form ui.Form) ui.Form {
	if wished := forms.SeatsIn(r.QueryParam(forms.DealtField)); wished != nil {
		forms.DealIn(form.Values, r.Game.SeatingAt(forms.TargetOf(form.Values)), wished)
	}
	return form
}

func showInsert(r web.GameRequest) error {
	// The query may hold the round's fields: for one that a comparison left out, or that a line-up interrupted.
	form := ui.Form{Values: forms.RoundFields(r.QueryParams(), len(r.Game.Players))}
	if target, late := interruptedTarget(r); late {
		forms.SetTarget(form.Values, target)
		form.Set(forms.UnderField, r.QueryParam(forms.UnderField))
	} else {
		maps.Copy(form.Values, roundform.NewRowValues(r.Game, nil).Values)
	}
	if !form.Has(forms.ContractField) && wrotePointsLast(r.Game, r.Viewer.PhoneID) {
		form.Set(forms.ContractField, string(scoring.Paper))
	}
	return r.Show(views.Insert(r.Viewer, r.Game, dealtAsAsked(r, placedAsAsked(r, form))))
}

// placedAsAsked puts a new row in front of the one that the query names.
func placedAsAsked(r web.GameRequest, form ui.Form) ui.Form {
	if before := r.QueryParam(forms.BeforeField); before != "" {
		form.Set(forms.BeforeField, before)
	}
	return form
}

func showAdjustment(r web.GameRequest) error {
	return r.Show(views.Insert(r.Viewer, r.Game, placedAsAsked(r, roundform.AdjustmentValues(r.Game))))
}

// postedRound is the revision that a round's form writes.
func postedRound(r web.GameRequest) (game.Revision, error) {
	seating := r.Game.SeatingAt(postedTarget(r))
	forms.AssumePaper(r.Form(), seating.Players)
	round, err := forms.DecodeRound(r.Form(), seating)
	return postedTarget(r).With(round), err
}

func saveRound(r web.GameRequest) error {
	under := r.Form().Get(forms.UnderField)
	rev, err := postedRound(r)
	if err == nil {
		anotherHand := r.Form().Get(forms.AnotherHandField) == "true"
		_, err = r.Write(merge.Form{Revisions: []game.Revision{rev}, Under: under, AnotherHand: anotherHand})
	} else if !mayChangeRow(r) {
		err = game.GuestTooLate
	} else if before, late := r.Game.LateRound(rev, under); late {
		// The round lacks tricks only for someone who has joined since it was filled in.
		err = merge.LateRound{Before: before}
	}
	if err != nil {
		return refuseRound(r, rev, err)
	}
	return r.BackToGame()
}

// refuseRound answers a round that could not be saved, with the page that fits the cause.
func refuseRound(r web.GameRequest, rev game.Revision, cause error) error {
	current, err := r.Reload()
	if err != nil {
		return err
	}
	if late, found := errors.AsType[merge.LateRound](cause); found {
		return web.Render(r, http.StatusUnprocessableEntity, views.PlayedBeforeLineup(r.Viewer, current, rev, late.Before))
	}
	if repeat, found := errors.AsType[merge.PossibleRepeat](cause); found {
		return web.Render(r, http.StatusConflict, views.OneHandOrTwo(r.Viewer, current, repeat.Saved, rev, r.Form()))
	}
	if game.IsForbidden(cause) {
		if current.SeatingAt(rev.Target()).Check(*rev.Round) != nil {
			rev.Round = nil // only a legal round can be put into words
		}
		return web.Render(r, http.StatusForbidden, views.Forbidden(r.Viewer, current, rev.Target(), rev.Round, r.Viewer.Refusal(cause, nil)))
	}
	if errors.Is(cause, game.ErrConflict) {
		return web.Render(r, http.StatusConflict, views.Conflict(r.Viewer, current, rev))
	}
	return r.Refuse(cause, current.Names(), func(form ui.Form) templ.Component {
		if rev.Kind().AddsRow() {
			return refusedNewRow(r.VisitorRequest, current.Score(), rev.Target(), form)
		}
		return refusedCorrection(r.VisitorRequest, current, rev.Target(), form)
	})
}

func refusedCorrection(r web.VisitorRequest, g game.Game, target game.Target, form ui.Form) templ.Component {
	position := g.Position(target.Key)
	namesNoRevision := target.Number < 1
	if position == 0 || namesNoRevision {
		return ui.NotDone(r.Viewer, g, http.StatusConflict, r.Viewer.RowIsGone())
	}
	return views.Correction(r.Viewer, g, position, form)
}

// refusedNewRow returns the form to show again for a new row that was refused.
func refusedNewRow(r web.VisitorRequest, g game.Scored, target game.Target, form ui.Form) templ.Component {
	if target.Kind() == game.NextRound && target.Before == "" && !g.Sheet.Over() {
		if r.Viewer.Fragment {
			return views.Refused(r.Viewer, g.Game, form)
		}
		return screen(r, g, form, views.Afterwards{})
	}
	// A finished game takes no round at its end, so offer to insert it instead.
	goesLast := target.Kind() == game.NextRound || target.Before == ""
	if g.Sheet.Over() && goesLast && !forms.IsAdjustment(form.Values) {
		forms.SetTarget(form.Values, g.NewRow(game.NewRowKey()))
	}
	return views.Insert(r.Viewer, g.Game, form)
}
