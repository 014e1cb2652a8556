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

func (r gameRequest) postedPush() (merge.PushRequest, error) {
	err := parseForm(r, limits.Push)
	switch {
	case errors.Is(err, echo.ErrStatusRequestEntityTooLarge):
		return merge.PushRequest{}, errors.Join(err, game.PushTooLarge)
	case err != nil:
		return merge.PushRequest{}, err
	}
	return forms.DecodePush(r.form(), r.game, r.sender())
}

// receivePush answers with the game screen once the push is stored, whether it was merged or waits for a choice.
func (s *Server) receivePush(r gameRequest) error {
	push, err := r.postedPush()
	if err != nil {
		return r.refusePush(push, err)
	}
	result, err := s.write(r, push)
	if err != nil {
		return r.refusePush(push, err)
	}
	r.tell(result.Report, result.Game)
	r.viewer.Stamp = s.hub.stamp()
	r.game, _, err = s.store.Game(r.ctx(), r.device, r.game.ID)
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

// refusePush says why a push stays on the phone. It passes on an error that trying again may cure.
func (r gameRequest) refusePush(push merge.PushRequest, err error) error {
	status := statusOf(err)
	if status >= http.StatusInternalServerError || status == http.StatusNotFound {
		return err
	}
	cause := cmp.Or(r.viewer.Refusal(err, r.game.Names()), r.viewer.Refusal(game.BadPush, nil))
	return render(r, status, views.PushRefused(r.viewer, r.game, push.Standing(), cause))
}
