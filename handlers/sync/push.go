package sync

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/paths"
	"amerikaner/views/roundform"
	views "amerikaner/views/sync"
)

// The headers of the answer to a push. The scripts in static/js/sync read them. A draft is the half-filled round on the
// phone.
const (
	// draftHeader is a merge.Verdict, which says what the phone should do with its draft.
	// finishHeader is the page for finishing the draft, if another phone has saved a round or a line-up first.
	draftHeader  = "Amerikaner-Draft"
	finishHeader = "Amerikaner-Finish"
	// nextHeader is the hidden fields of the next round.
	nextHeader = "Amerikaner-Next"
	// compareHeader is set if the phone is to show the comparison.
	compareHeader = "Amerikaner-Compare"
)

func postedPush(r web.GameRequest) (merge.PushRequest, error) {
	err := web.ParseForm(r, limits.Push)
	switch {
	case errors.Is(err, echo.ErrStatusRequestEntityTooLarge):
		return merge.PushRequest{}, errors.Join(err, game.PushTooLarge)
	case err != nil:
		return merge.PushRequest{}, err
	}
	return forms.DecodePush(r.Form(), r.Game, r.Sender())
}

// pushHandler answers with the game screen once the push is stored, whether it was merged or waits for a choice.
func pushHandler(showGame func(web.GameRequest) error) func(web.GameRequest) error {
	return func(r web.GameRequest) error { return receivePush(r, showGame) }
}

func receivePush(r web.GameRequest, showGame func(web.GameRequest) error) error {
	push, err := postedPush(r)
	if err != nil {
		return refusePush(r, push, err)
	}
	result, err := r.Write(push)
	if err != nil {
		return refusePush(r, push, err)
	}
	setReportHeaders(r, result.Report, result.Game)
	r.Viewer.ChangeCounter = r.App.Hub.Counter()
	r.Game, _, err = r.Store.Game(r.Ctx(), r.Device, r.Game.ID)
	if err != nil {
		return err
	}
	if r.Game.Binned {
		r.Response().Header().Set("HX-Redirect", paths.GameCompare.For(r.Game.ID))
		return r.NoContent(http.StatusOK)
	}
	return showGame(r)
}

// setReportHeaders tells the phone what became of its push and its draft. Judged is the game just after the push. The
// screen in the body is read later, and may already have another phone's next round.
func setReportHeaders(r web.GameRequest, report merge.Report, judged game.Game) {
	header := r.Response().Header()
	header.Set(draftHeader, string(report.Verdict))
	header.Set(nextHeader, roundform.NextRoundHiddenFields(judged).Encode())
	header.Set(finishHeader, views.FinishURL(judged, report.Judgement))
	switch {
	case report.Outdated:
		header.Set(compareHeader, paths.GameCompare.For(judged.ID)+"?"+paths.OutdatedQuery)
	case report.Waits:
		header.Set(compareHeader, paths.GameCompare.For(judged.ID))
	}
}

// refusePush says why a push stays on the phone. It passes on an error that trying again may cure.
func refusePush(r web.GameRequest, push merge.PushRequest, err error) error {
	status := web.StatusOf(err)
	if status >= http.StatusInternalServerError || status == http.StatusNotFound {
		return err
	}
	cause := cmp.Or(r.Viewer.Refusal(err, r.Game.Names()), r.Viewer.Refusal(game.BadPush, nil))
	return web.Render(r, status, views.PushRefused(r.Viewer, r.Game, push.Standing(), cause))
}
