package handlers

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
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
	if saved, found := r.repeatedRow(rev); found && r.form().Get(forms.AnotherHandField) != "true" {
		return render(r, http.StatusConflict, views.OneHandOrTwo(r.viewer, r.game, saved, rev, r.form()))
	}
	if err := s.store.Save(r.ctx(), r.phone, r.game, rev); err != nil {
		return s.refuseRound(r, rev, err)
	}
	return s.noteCards(r, rev)
}

// repeatedRow finds the round that another phone has just saved, if the next round may be that hand again.
func (r gameRequest) repeatedRow(rev game.Revision) (row game.Revision, found bool) {
	rev.Phone, rev.At = r.phone, r.viewer.Now
	for _, row := range slices.Backward(r.game.Rows) {
		if !merge.ComesBetweenHands(*row.Round) {
			return row, rev.Target() == r.game.NextRound() && merge.MayRepeat(row, rev, merge.SlipsInAForm)
		}
	}
	return game.Revision{}, false
}

// noteCards follows a save. If another phone had saved the same round, it keeps a trump that only this one has noted.
func (s *Server) noteCards(r gameRequest, rev game.Revision) error {
	noted, adds := r.game.CardsNoted(rev.Key, *rev.Round, r.fromGuest(), r.viewer.Now)
	if adds && rev.Kind() == game.NextRound {
		// A conflict means that the round has just been corrected, and that stands.
		if err := s.store.Save(r.ctx(), r.phone, r.game, noted); err != nil && !errors.Is(err, game.ErrConflict) {
			return err
		}
	}
	return r.backToGame()
}

// reload is for a refusal. Another phone may have saved since the request began, and that is what the answer must show.
func (s *Server) reload(r gameRequest) (game.Game, error) {
	current, _, err := s.store.Game(r.ctx(), r.device, r.game.ID)
	return current, err
}

func (s *Server) refuseRound(r gameRequest, rev game.Revision, cause error) error {
	current, err := s.reload(r)
	if err != nil {
		return err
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

// withdrawRound answers the first release's outbox. A round that cannot be read cannot have been saved either.
func (s *Server) withdrawRound(r gameRequest) error {
	if sent, unreadable := r.postedRound(); unreadable == nil {
		keyUsed, err := s.store.Withdraw(r.ctx(), r.phone, r.game, sent)
		if err != nil {
			return err
		}
		r.Response().Header().Set("Amerikaner-Withdrawn", strconv.FormatBool(keyUsed))
	}
	return r.NoContent(http.StatusNoContent)
}

// postedBid is what the form says of the next round. With no bid, it has no kind and says only who is dealt in.
func (r gameRequest) postedBid() *scoring.Round {
	round, err := forms.DecodeContract(r.form(), r.game.Rules)
	if err != nil || !round.Kind.HasBidder() {
		round = scoring.Round{}
	}
	round.DealtIn = forms.SeatsIn(r.form().Get(forms.DealtField))
	return &round
}

// saveOpenBid clears the open bid if the form holds none.
func (s *Server) saveOpenBid(r gameRequest) error {
	if under := r.form().Get(forms.UnderField); under != "" && under != r.game.LineupInForce() {
		return r.backToGame() // it was for other people, or another deal
	}
	if err := s.store.SetOpenBid(r.ctx(), r.game, r.form().Get(forms.RowField), r.postedBid()); err != nil {
		return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component {
			return r.screen(r.game.Score(), form, views.Afterwards{})
		})
	}
	return r.backToGame()
}
