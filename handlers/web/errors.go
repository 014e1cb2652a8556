package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// StatusOf returns the HTTP status for an error, or 200 for nil. No other function makes that choice.
func StatusOf(err error) int {
	if err == nil {
		return http.StatusOK
	}
	if known, ok := errors.AsType[*echo.HTTPError](err); ok {
		return known.Code
	}
	switch {
	case game.IsForbidden(err), errors.Is(err, tables.StartLinkNeeded):
		return http.StatusForbidden
	case errors.Is(err, game.ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, game.ErrDisk):
		return http.StatusInsufficientStorage
	case errors.Is(err, game.ErrNeedsServer):
		return http.StatusServiceUnavailable
	case errors.Is(err, game.ErrConflict):
		return http.StatusConflict
	case refusal.Is(err):
		return http.StatusUnprocessableEntity
	}
	return http.StatusInternalServerError
}

// handleError shows the error page, and is the only place that logs a failed request. It logs the route's pattern,
// since a path can hold a secret.
func (app *App) handleError(err error, c echo.Context) {
	if c.Response().Committed || errors.Is(c.Request().Context().Err(), context.Canceled) {
		return
	}
	v := app.viewerOf(c)
	status := StatusOf(err)
	serversFault := status >= http.StatusInternalServerError
	if serversFault && status != http.StatusServiceUnavailable {
		app.Options.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	var retry ui.Form
	if c.Request().Method == http.MethodPost && (serversFault || status == http.StatusTooManyRequests) {
		retry.Values = c.Request().PostForm
	}
	cause := v.Refusal(err, nil)
	if errors.Is(err, ErrPlayerGone) {
		cause = v.PlayerIsGone()
	}
	if errors.Is(err, game.ErrDamaged) {
		cause = v.GameIsDamaged()
	}
	if errors.Is(err, ErrSeasonGone) {
		cause = v.SeasonIsGone()
	}
	if err := Render(c, status, ui.Failure(v, status, cause, c.Request().URL.Path, retry)); err != nil {
		app.Options.Log.Error("error page failed", "route", c.Path(), "error", err)
	}
}

// Refuse shows a form again, with what the player typed and the reason that it was refused (422 or 409). Any other
// error is returned as it is. Names are the game's players, for a reason that mentions one.
func (r VisitorRequest) Refuse(err error, names []string, page func(ui.Form) templ.Component) error {
	form := ui.Form{Values: r.Form()}
	status := StatusOf(err)
	switch status {
	case http.StatusUnprocessableEntity:
		form.Error = r.Viewer.Refusal(err, names)
	case http.StatusConflict:
		form.Error = cmp.Or(r.Viewer.Refusal(err, names), r.Viewer.ChangedMeanwhile())
	default:
		return err
	}
	return Render(r, status, page(form))
}

// RefuseNew is Refuse for a form that makes something under an ID of its own. A conflict means that the ID is taken,
// so the form then says alreadyUsed and gets a new one.
func (r VisitorRequest) RefuseNew(err error, alreadyUsed string, page func(ui.Form) templ.Component) error {
	return r.Refuse(err, nil, func(form ui.Form) templ.Component {
		if errors.Is(err, game.ErrConflict) {
			form.Error = alreadyUsed
			form.Set("id", game.NewID())
		}
		return page(form)
	})
}

// ErrPlayerGone is for a page that still names a player who has been deleted or merged.
var ErrPlayerGone = fmt.Errorf("the player is gone: %w", game.ErrNotFound)

// ErrSeasonGone is for a page that still names a season that has been deleted.
var ErrSeasonGone = fmt.Errorf("the season is gone: %w", game.ErrNotFound)

// NotDone is Refuse for a form that is only a button, and so has no input to show again.
func (r GameRequest) NotDone(cause error) error {
	return r.Refuse(cause, r.Game.Names(), func(form ui.Form) templ.Component {
		return ui.NotDone(r.Viewer, r.Game, StatusOf(cause), form.Error)
	})
}

// FindPlayer returns the player with an ID, or ErrPlayerGone.
func FindPlayer(among []tables.Player, id int64) (tables.Player, error) {
	i := slices.IndexFunc(among, func(p tables.Player) bool { return p.ID == id })
	if i < 0 {
		return tables.Player{}, ErrPlayerGone
	}
	return among[i], nil
}
