package handlers

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/scoring"
	"amerikaner/views"
)

// keyInURL is the key of the row that the URL names: by its position, or by the key itself, which
// stays the same when rows above it come and go.
func (r gameRequest) keyInURL() string {
	named := r.Param("position")
	if position, err := strconv.Atoi(named); err == nil && position >= 1 && position <= len(r.game.Rows) {
		return r.game.Rows[position-1].Key
	}
	return named
}

// showRowWith shows a page about the row in the URL, or says who has removed it.
func (r gameRequest) showRowWith(page func(position int) templ.Component) error {
	key := r.keyInURL()
	if position := r.game.Position(key); position > 0 {
		return r.show(page(position))
	}
	if key != game.SetupKey && len(r.game.Versions(key)) > 0 {
		return render(r, http.StatusConflict, views.Overtaken(r.viewer, r.game, key))
	}
	return game.ErrNotFound
}

func showRow(r gameRequest) error {
	return r.showRowWith(func(position int) templ.Component { return views.Row(r.viewer, r.game, position) })
}

func (s *Server) showCorrection(r gameRequest) error {
	g := r.game.Score()
	if line := g.Line(r.keyInURL()); line != nil && line.Round.Kind == scoring.Lineup {
		return s.lineupPage(r, http.StatusOK, g.PlanOf(g.Rows[line.Position-1]), views.Form{Values: url.Values{}})
	}
	return r.showRowWith(func(position int) templ.Component {
		return views.Correction(r.viewer, r.game, position, r.dealtAsAsked(views.CorrectionForm(r.game.Rows[position-1])))
	})
}

// dealtAsAsked makes a round's form one for the seats in the URL. That is how sitters are chosen with no script.
func (r gameRequest) dealtAsAsked(form views.Form) views.Form {
	if wished := forms.SeatsIn(r.QueryParam(forms.DealtField)); wished != nil {
		forms.DealIn(form.Values, r.game.SeatingAt(forms.TargetOf(form.Values)), wished)
	}
	return form
}

func showInsert(r gameRequest) error {
	// A round that was left out, or that a line-up has interrupted, comes with what was entered of it.
	form := views.Form{Values: forms.RoundFields(r.QueryParams(), len(r.game.Players))}
	if target, late := r.interruptedTarget(); late {
		forms.SetTarget(form.Values, target)
		form.Set(forms.UnderField, r.QueryParam(forms.UnderField))
	} else {
		maps.Copy(form.Values, views.NewRowForm(r.game, nil).Values)
	}
	if before := r.QueryParam("before"); before != "" {
		form.Set(forms.BeforeField, before)
	}
	return r.show(views.Insert(r.viewer, r.game, r.dealtAsAsked(form)))
}

// interruptedTarget is where the round in the URL goes, if a line-up has come since it was begun.
func (r gameRequest) interruptedTarget() (target game.Target, found bool) {
	return r.game.LateTarget(r.QueryParam(forms.RowField), r.QueryParam(forms.UnderField))
}

func showAdjustment(r gameRequest) error {
	return r.show(views.Insert(r.viewer, r.game, views.AdjustmentForm(r.game)))
}

// target is the revision that the posted form writes.
func (r gameRequest) target() game.Target { return forms.TargetOf(r.form()) }

// postedRound is the revision that a round's form writes.
func (r gameRequest) postedRound() (game.Revision, error) {
	round, err := forms.DecodeRound(r.form(), r.game.SeatingAt(r.target()))
	return r.target().With(round), err
}

func (s *Server) saveRound(r gameRequest) error {
	rev, err := r.postedRound()
	if before, late := r.game.LateRound(rev, r.form().Get(forms.UnderField)); late {
		return render(r, http.StatusUnprocessableEntity, views.PlayedBeforeLineup(r.viewer, r.game, rev, before))
	}
	if err != nil {
		return s.refuseRound(r, rev, err)
	}
	_, err = s.write(r, merge.Form{Revisions: []game.Revision{rev}, AnotherHand: r.form().Get(forms.AnotherHandField) == "true"})
	if err != nil {
		return s.refuseRound(r, rev, err)
	}
	return r.backToGame()
}

func (s *Server) refuseRound(r gameRequest, rev game.Revision, cause error) error {
	current, err := s.reload(r)
	if err != nil {
		return err
	}
	if repeat, found := errors.AsType[merge.PossibleRepeat](cause); found {
		return render(r, http.StatusConflict, views.OneHandOrTwo(r.viewer, current, repeat.Saved, rev, r.form()))
	}
	if game.IsForbidden(cause) {
		if current.SeatingAt(rev.Target()).Check(*rev.Round) != nil {
			rev.Round = nil // only a legal round can be put into words
		}
		return render(r, http.StatusForbidden, views.Forbidden(r.viewer, current, rev.Target(), rev.Round, r.viewer.Refusal(cause, nil)))
	}
	if errors.Is(cause, game.ErrConflict) {
		return render(r, http.StatusConflict, views.Conflict(r.viewer, current, rev))
	}
	return r.refuse(cause, current.Names(), func(form views.Form) templ.Component {
		if rev.Kind().AddsRow() {
			return r.refusedNewRow(current.Score(), rev.Target(), form)
		}
		return r.refusedCorrection(current, rev.Target(), form)
	})
}

func (r request) refusedCorrection(g game.Game, target game.Target, form views.Form) templ.Component {
	position := g.Position(target.Key)
	namesNoRevision := target.Number < 1
	if position == 0 || namesNoRevision {
		return views.NotDone(r.viewer, g, http.StatusConflict, r.viewer.RowIsGone())
	}
	return views.Correction(r.viewer, g, position, form)
}

func (r request) refusedNewRow(g game.Scored, target game.Target, form views.Form) templ.Component {
	if target.Kind() == game.NextRound && target.Before == "" && !g.Sheet.Over() {
		if r.viewer.Fragment {
			return views.Refused(r.viewer, g.Game, form)
		}
		return r.screen(g, form, views.Afterwards{})
	}
	// A finished game takes no round at its end, so offer to insert it instead.
	goesLast := target.Kind() == game.NextRound || target.Before == ""
	if g.Sheet.Over() && goesLast && !forms.HoldsPoints(form.Values) {
		forms.SetTarget(form.Values, g.NewRow(game.NewRowKey()))
	}
	return views.Insert(r.viewer, g.Game, form)
}

// postedBid is what the form says of the next round. With no bid, it has no kind and says only who is dealt in.
func (r gameRequest) postedBid() merge.Bid {
	round, err := forms.DecodeContract(r.form(), r.game.Rules)
	if err != nil || !round.Kind.HasBidder() {
		round = scoring.Round{}
	}
	round.DealtIn = forms.SeatsIn(r.form().Get(forms.DealtField))
	return merge.Bid{Key: r.form().Get(forms.RowField), Under: r.form().Get(forms.UnderField), Round: round}
}

// saveOpenBid clears the open bid if the form holds none.
func (s *Server) saveOpenBid(r gameRequest) error {
	if _, err := s.write(r, r.postedBid()); err != nil {
		return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component {
			return r.screen(r.game.Score(), form, views.Afterwards{})
		})
	}
	return r.backToGame()
}
