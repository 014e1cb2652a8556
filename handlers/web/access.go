package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// Open lets anyone in. It neither reads nor sets the device's cookie.
func (app *App) Open(handle func(VisitorRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		return handle(VisitorRequest{Context: c, App: app, Store: app.store, Viewer: app.viewerOf(c)})
	}
}

// Visit lets anyone in, and identifies the device by its cookie. It also picks up a flash message, and notices a form
// that is sent twice.
func (app *App) Visit(handle func(VisitorRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		device, err := app.Runtime.Identify(c)
		if err != nil {
			return err
		}
		r := VisitorRequest{Context: c, App: app, Store: app.store, Device: device, Viewer: app.viewerOf(c), secure: app.isHTTPS(c)}
		r.Viewer.Flash = r.takeFlash()
		r.Viewer.Visitor = ShortHash([]byte(device))
		if r.Form() != nil {
			return app.sentForms.handleForm(r, handle)
		}
		return handle(r)
	}
}

// AtShownTable lets anyone in, at the table that the form or the query names, or else at the device's current table. A
// device with no table gets the zero Phone, and so sees no games. If it needs the start link, it can send no form.
func (app *App) AtShownTable(handle func(TableRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		phone, err := app.store.PhoneFor(r.Ctx(), r.Device, r.shownTable())
		// A link to the home page or the rules may name a table that the phone has left, and should still open.
		// Any other page is 404 then, so that nothing is saved at the wrong table.
		if errors.Is(err, game.ErrNotFound) && (r.Path() == paths.Home || r.Path() == paths.Rules) {
			phone, err = app.store.PhoneFor(r.Ctx(), r.Device, tables.CurrentTable)
		}
		if err == nil && (phone.ID == 0 || phone.Guest) {
			r.Viewer.NeedsStartLink, err = app.Runtime.NeedsStartLink(r.Ctx(), r.Device)
		}
		if err != nil {
			return err
		}
		if phone.ID == 0 && r.Viewer.NeedsStartLink && r.Request().Method == http.MethodPost {
			return tables.StartLinkNeeded
		}
		return app.ServeAt(r, phone, handle)
	})
}

// OpenOrAtNamedTable is AtShownTable if the query names a table, and otherwise Open. The rules page needs no cookie,
// but its links should lead back to the table that the reader came from.
func (app *App) OpenOrAtNamedTable(handle func(VisitorRequest) error) echo.HandlerFunc {
	open := app.Open(handle)
	atTable := app.AtShownTable(func(r TableRequest) error { return handle(r.VisitorRequest) })
	return func(c echo.Context) error {
		if c.QueryParams().Has(forms.TableField) {
			return atTable(c)
		}
		return open(c)
	}
}

// shownTable returns the ID of the table that the request names, or else tables.CurrentTable. It returns
// tables.OwnTable for a form that was shown before the device had a table.
func (r VisitorRequest) shownTable() int64 {
	named := cmp.Or(r.Form().Get(forms.TableField), r.QueryParam(forms.TableField))
	if named == forms.NoTableYet(r.Viewer.Visitor) {
		return tables.OwnTable
	}
	return max(forms.ParseID(named), tables.CurrentTable)
}

// TableToWriteAt returns the ID of the request's table, or tables.OwnTable if the device has none.
//
// Anne has no table and opens the form for a new game. In another tab she then joins Ola's table. Her game must start a
// table of her own, and not land at his.
func (r TableRequest) TableToWriteAt() int64 { return cmp.Or(r.Phone.TableID, tables.OwnTable) }

// AtTable lets in the phones at the table that the URL names. To anyone else it does not exist.
func (app *App) AtTable(handle func(TableRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		if r.ID("table") <= 0 { // the store would take it for the current table, or the device's own
			return game.ErrNotFound
		}
		phone, err := app.store.PhoneFor(r.Ctx(), r.Device, r.ID("table"))
		if err != nil {
			return err
		}
		return app.ServeAt(r, phone, handle)
	})
}

// AtPlayer lets in the phones at the table of the player that the URL names.
func (app *App) AtPlayer(handle func(TableRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		phone, err := app.store.PhoneBeside(r.Ctx(), r.Device, r.ID("player"))
		if err != nil {
			return err
		}
		return app.ServeAt(r, phone, handle)
	})
}

// AtSeason lets in the phones at the table of the season that the URL names.
func (app *App) AtSeason(handle func(TableRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		phone, err := app.store.PhoneInSeason(r.Ctx(), r.Device, r.ID("season"))
		if errors.Is(err, game.ErrNotFound) {
			return ErrSeasonGone
		}
		if err != nil {
			return err
		}
		return app.ServeAt(r, phone, handle)
	})
}

// AtGame lets in the phones at the game's table. To anyone else the game does not exist.
func (app *App) AtGame(handle func(GameRequest) error) echo.HandlerFunc {
	return app.atGameFrom(app.FindGame, handle)
}

// AtGameEvenIfBinned is like AtGame, but also finds a game in the bin. A phone may still hold rounds that were entered
// before the game was deleted.
func (app *App) AtGameEvenIfBinned(handle func(GameRequest) error) echo.HandlerFunc {
	return app.atGameFrom(app.store.Game, handle)
}

// FindGame loads a game and the device's phone at its table. A game in the bin gives game.ErrNotFound.
func (app *App) FindGame(ctx context.Context, device, id string) (game.Game, tables.Phone, error) {
	g, phone, err := app.store.Game(ctx, device, id)
	if g.Binned {
		return game.Game{}, phone, game.ErrNotFound
	}
	return g, phone, err
}

type gameFinder func(ctx context.Context, device, id string) (game.Game, tables.Phone, error)

func (app *App) atGameFrom(find gameFinder, handle func(GameRequest) error) echo.HandlerFunc {
	return app.Visit(func(r VisitorRequest) error {
		g, phone, err := find(r.Ctx(), r.Device, r.Param("id"))
		if err != nil {
			return err
		}
		if r.Request().Method == http.MethodPost {
			r.Viewer.Path = paths.Game.For(g.ID) // the language switch cannot return to a POST
		}
		if forms.MeansAnotherRow(r.Form(), g) {
			return Render(r, http.StatusConflict, ui.NotDone(r.Viewer, g, http.StatusConflict, ""))
		}
		return app.ServeAt(r, phone, func(r TableRequest) error { return handle(GameRequest{r, g}) })
	})
}

// ServeAt runs a handler for a phone at a table, with the steps that all such requests share. It makes the table the
// current one, prepares the notice about damaged games, and sends a live update after a successful POST.
func (app *App) ServeAt(r VisitorRequest, phone tables.Phone, handle func(TableRequest) error) error {
	if wantsWholePage(r) && phone.ID != 0 {
		phones, err := app.store.PhonesOf(r.Ctx(), r.Device)
		if err != nil {
			return err
		}
		if len(phones) > 1 {
			table, err := app.store.Table(r.Ctx(), phone.TableID)
			if err != nil {
				return err
			}
			r.Viewer.Table = table.ID
			r.Viewer.Whose = r.Viewer.TableName(table)
		}
		// The table on the screen becomes the current one. A failure is ignored, since a page must open on a full disk too.
		if len(phones) > 1 && phones[0].ID != phone.ID {
			_ = app.store.ChooseTable(r.Ctx(), phone)
		}
	}
	r.Viewer.Damaged = func() (int64, []game.Damaged) {
		games, _ := app.Runtime.DamagedGames(r.Ctx(), phone.TableID) // it is only for a notice, on a page that has been read by now
		return phone.TableID, games
	}
	r.Set(tableKey, phone.TableID)
	defer app.notifyAfterPost(r, phone.TableID)
	return handle(r.From(phone))
}

const manualNotifyKey = "manual notify"

// NotifyManually turns off the live update that otherwise follows every successful POST at a table.
// The handler then calls Hub.Notify itself, if something has changed.
func (r VisitorRequest) NotifyManually() { r.Set(manualNotifyKey, true) }

// notifyAfterPost tells a table's phones to refresh, if the request was a POST that succeeded.
func (app *App) notifyAfterPost(r VisitorRequest, table int64) {
	if r.Get(manualNotifyKey) != nil {
		return
	}
	if r.Request().Method == http.MethodPost && r.Response().Committed && r.Response().Status < http.StatusBadRequest {
		app.Hub.Notify(table)
	}
}

// CountFirstTable is Runtime.CountNewTable if the device has no table yet. Call it before a write that would create one.
func (r TableRequest) CountFirstTable() error {
	if r.Phone.TableID == 0 {
		return r.App.Runtime.CountNewTable(r.VisitorRequest)
	}
	return nil
}
