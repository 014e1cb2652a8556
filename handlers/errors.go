package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/views"
)

// statusOf is the one map from errors to statuses.
func statusOf(err error) int {
	if err == nil {
		return http.StatusOK
	}
	if known, ok := errors.AsType[*echo.HTTPError](err); ok {
		return known.Code
	}
	switch {
	case game.IsForbidden(err):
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

// handleError is the only place that logs a failed request. It logs the route's pattern, since a path can hold a secret.
func (s *Server) handleError(err error, c echo.Context) {
	if c.Response().Committed || errors.Is(c.Request().Context().Err(), context.Canceled) {
		return
	}
	v := s.viewerOf(c)
	status := statusOf(err)
	serversFault := status >= http.StatusInternalServerError
	if serversFault && status != http.StatusServiceUnavailable {
		s.options.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	var retry views.Form
	if c.Request().Method == http.MethodPost && (serversFault || status == http.StatusTooManyRequests) {
		retry.Values = c.Request().PostForm
	}
	cause := v.Refusal(err, nil)
	if errors.Is(err, errPlayerGone) {
		cause = v.PlayerIsGone()
	}
	if errors.Is(err, game.ErrDamaged) {
		cause = v.GameIsDamaged()
	}
	if errors.Is(err, errSeasonGone) {
		cause = v.SeasonIsGone()
	}
	if err := render(c, status, views.Failure(v, status, cause, c.Request().URL.Path, retry)); err != nil {
		s.options.Log.Error("error page failed", "route", c.Path(), "error", err)
	}
}

// refuse shows a form again with the input kept and the cause beside it. It passes on an error that is not the input's fault.
func (r request) refuse(err error, names []string, page func(views.Form) templ.Component) error {
	form := views.Form{Values: r.form()}
	status := statusOf(err)
	switch status {
	case http.StatusUnprocessableEntity:
		form.Error = r.viewer.Refusal(err, names)
	case http.StatusConflict:
		form.Error = cmp.Or(r.viewer.Refusal(err, names), r.viewer.ChangedMeanwhile())
	default:
		return err
	}
	return render(r, status, page(form))
}
