package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

// NewPhoneApp returns an app for a phone with no signal, with no routes yet.
func NewPhoneApp(store Store, options Options) *App {
	app := newApp(store, phoneRuntime{}, options)
	app.OnPhone = true
	app.Router.Pre(sayFromPhone)
	app.Router.RouteNotFound("/*", NeedsServer)
	return app
}

// sayFromPhone marks every answer as made on the phone, so that the game screen can say that there is no signal.
func sayFromPhone(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set("Amerikaner-From", "phone")
		return next(c)
	}
}

// NeedsServer answers a route that a phone leaves to the server.
func NeedsServer(c echo.Context) error {
	_ = ParseForm(c, limits.Form) // so that the page can offer to send it again. An upload comes with no body.
	return game.ErrNeedsServer
}

// phoneRuntime is the Runtime on a phone with no signal. It has one device, and knows no links or questions.
type phoneRuntime struct{}

func (phoneRuntime) Identify(echo.Context) (string, error) { return "this phone", nil }

func (phoneRuntime) NeedsStartLink(context.Context, string) (bool, error) { return false, nil }

func (phoneRuntime) CountNewTable(VisitorRequest) error { return nil }

func (phoneRuntime) Links(context.Context, int64) (tables.Links, error) { return tables.Links{}, nil }

func (phoneRuntime) OpenQuestions(context.Context, int64) (int, error) { return 0, nil }

func (phoneRuntime) Reminders(context.Context, tables.Phone) (tables.Reminders, error) {
	return tables.Reminders{}, nil
}

func (phoneRuntime) Recovery(context.Context, int64) (tables.Recovery, error) {
	return tables.Recovery{}, nil
}

func (phoneRuntime) DamagedGames(context.Context, int64) ([]game.Damaged, error) { return nil, nil }
