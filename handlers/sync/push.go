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
	tell(r, result.Report, result.Game)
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

// tell takes the game as the draft was judged against it, since another phone may write before the screen is read.
func tell(r web.GameRequest, report merge.Report, judged game.Game) {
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
