package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/views"
)

// What the answer to a push says besides the game screen. The scripts know these names.
const (
	// draftHeader is a merge.Verdict, and finishHeader the page where a draft that has lost its place is finished.
	draftHeader  = "Amerikaner-Draft"
	finishHeader = "Amerikaner-Finish"
	// nextHeader is the hidden fields of the next round.
	nextHeader = "Amerikaner-Next"
	// compareHeader is set if the phone is to show the comparison.
	compareHeader = "Amerikaner-Compare"
)

func (r gameRequest) sender() merge.Sender { return merge.Sender{Phone: r.phone, Now: r.viewer.Now} }

// merge runs a step of the merge on the game, and tells the table if that changed anything.
// A push may only ask about its draft, and two phones that woke each other for that would never rest.
func (s *Server) merge(r gameRequest, step func(merge.State) (merge.State, error)) error {
	r.Set(announcesItself, true)
	changed, err := s.store.Merge(r.ctx(), r.game, step)
	switch {
	case errors.Is(err, merge.ErrForbidden) && r.game.Binned:
		return errMembersOnly
	case errors.Is(err, merge.ErrForbidden):
		return errNotTonights
	case err == nil && changed:
		s.hub.notify(r.game.TableID)
	}
	return err
}

func (r gameRequest) postedParcel() (merge.Parcel, error) {
	err := parseForm(r, limits.Push)
	switch {
	case errors.Is(err, echo.ErrStatusRequestEntityTooLarge):
		return merge.Parcel{}, errors.Join(err, game.PushTooLarge)
	case err != nil:
		return merge.Parcel{}, err
	}
	return forms.DecodePush(r.form(), r.game, r.sender())
}

// receivePush answers with the game screen once the parcel is stored, whether it was merged or waits for a choice.
func (s *Server) receivePush(r gameRequest) error {
	parcel, err := r.postedParcel()
	if err != nil {
		return r.refusePush(parcel, err)
	}
	var report merge.Report
	var judged game.Game
	err = s.merge(r, func(state merge.State) (merge.State, error) {
		state, report, err = state.Deliver(parcel, r.sender())
		judged = state.Game
		return state, err
	})
	if err != nil {
		return r.refusePush(parcel, err)
	}
	r.tell(report, judged)
	r.viewer.Stamp = s.hub.stamp()
	r.game, _, err = s.store.GameEvenIfBinned(r.ctx(), r.device, r.game.ID)
	if err != nil {
		return err
	}
	if r.game.Binned {
		r.Response().Header().Set("HX-Redirect", views.GameURL(r.game.ID, "compare"))
		return r.NoContent(http.StatusOK)
	}
	return s.showGame(r)
}

// tell takes the game as the draft was judged against it, since another phone may write before the screen is read.
func (r gameRequest) tell(report merge.Report, judged game.Game) {
	header := r.Response().Header()
	header.Set(draftHeader, string(report.Verdict))
	header.Set(nextHeader, views.NextRoundPlace(judged).Encode())
	header.Set(finishHeader, views.FinishURL(judged, report.Judgement))
	if report.Waits || report.Outdated {
		header.Set(compareHeader, views.ComparisonURL(judged.ID, report.Outdated))
	}
}

// refusePush says why a parcel stays on the phone. It passes on an error that trying again may cure.
func (r gameRequest) refusePush(parcel merge.Parcel, err error) error {
	status := statusOf(err)
	if status >= http.StatusInternalServerError || status == http.StatusNotFound {
		return err
	}
	cause := cmp.Or(r.viewer.Refusal(err, r.game.Names()), r.viewer.Refusal(game.BadPush, nil))
	return render(r, status, views.PushRefused(r.viewer, r.game, parcel.Standing(), cause))
}
