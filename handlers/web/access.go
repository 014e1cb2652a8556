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

// Open lets anyone in, and needs no cookie.
func (s *App) Open(handle func(VisitorRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		return handle(VisitorRequest{Context: c, App: s, Store: s.store, Viewer: s.viewerOf(c)})
	}
}

// Visit lets anyone in, and tells devices apart.
func (s *App) Visit(handle func(VisitorRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		device, err := s.Runtime.Identify(c)
		if err != nil {
			return err
		}
		r := VisitorRequest{Context: c, App: s, Store: s.store, Device: device, Viewer: s.viewerOf(c), secure: s.isHTTPS(c)}
		r.Viewer.Flash = r.takeFlash()
		r.Viewer.Visitor = TagOf([]byte(device))
		if r.Form() != nil {
			return s.answers.handleForm(r, handle)
		}
		return handle(r)
	}
}

// AtShownTable lets anyone in: at the table that the form or the link names, or else at the current one.
// A device with no table gets the zero phone, whose table is empty.
func (s *App) AtShownTable(handle func(TableRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		phone, err := s.store.PhoneFor(r.Ctx(), r.Device, r.shownTable())
		// An old link home or to the rules must still lead somewhere, but nothing else may fall back on another table.
		if errors.Is(err, game.ErrNotFound) && (r.Path() == paths.Home || r.Path() == paths.Rules) {
			phone, err = s.store.PhoneFor(r.Ctx(), r.Device, tables.CurrentTable)
		}
		if err != nil {
			return err
		}
		return s.ServeAt(r, phone, handle)
	})
}

// OpenOrAtNamedTable needs no cookie, but stays at the table if the link names one, so that the way back leads there.
func (s *App) OpenOrAtNamedTable(handle func(VisitorRequest) error) echo.HandlerFunc {
	open := s.Open(handle)
	atTable := s.AtShownTable(func(r TableRequest) error { return handle(r.VisitorRequest) })
	return func(c echo.Context) error {
		if c.QueryParams().Has(forms.TableField) {
			return atTable(c)
		}
		return open(c)
	}
}

// shownTable is a table's ID, or what the store takes in place of one.
func (r VisitorRequest) shownTable() int64 {
	named := cmp.Or(r.Form().Get(forms.TableField), r.QueryParam(forms.TableField))
	if named == forms.NoTableYet(r.Viewer.Visitor) {
		return tables.OwnTable
	}
	return max(IdIn(named), tables.CurrentTable)
}

// TableToWriteAt is never a table that a phone with none joins in the meantime.
func (r TableRequest) TableToWriteAt() int64 { return cmp.Or(r.Phone.TableID, tables.OwnTable) }

// AtTable lets in the phones at the table that the URL names. To anyone else it does not exist.
func (s *App) AtTable(handle func(TableRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		if r.ID("table") <= 0 { // the store would take it for the current table, or the device's own
			return game.ErrNotFound
		}
		phone, err := s.store.PhoneFor(r.Ctx(), r.Device, r.ID("table"))
		if err != nil {
			return err
		}
		return s.ServeAt(r, phone, handle)
	})
}

// AtPlayer lets in the phones at the table of the player that the URL names.
func (s *App) AtPlayer(handle func(TableRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		phone, err := s.store.PhoneBeside(r.Ctx(), r.Device, r.ID("player"))
		if err != nil {
			return err
		}
		return s.ServeAt(r, phone, handle)
	})
}

// AtSeason lets in the phones at the table of the season that the URL names.
func (s *App) AtSeason(handle func(TableRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
		phone, err := s.store.PhoneInSeason(r.Ctx(), r.Device, r.ID("season"))
		if errors.Is(err, game.ErrNotFound) {
			return ErrSeasonGone
		}
		if err != nil {
			return err
		}
		return s.ServeAt(r, phone, handle)
	})
}

// AtGame lets in the phones at the game's table. To anyone else the game does not exist.
func (s *App) AtGame(handle func(GameRequest) error) echo.HandlerFunc {
	return s.atGameFrom(s.FindGame, handle)
}

// AtGameEvenIfBinned is for rounds that were entered before the game went into the bin.
func (s *App) AtGameEvenIfBinned(handle func(GameRequest) error) echo.HandlerFunc {
	return s.atGameFrom(s.store.Game, handle)
}

// FindGame takes a game in the bin for one that is not there.
func (s *App) FindGame(ctx context.Context, device, id string) (game.Game, tables.Phone, error) {
	g, phone, err := s.store.Game(ctx, device, id)
	if g.Binned {
		return game.Game{}, phone, game.ErrNotFound
	}
	return g, phone, err
}

type gameFinder func(ctx context.Context, device, id string) (game.Game, tables.Phone, error)

func (s *App) atGameFrom(find gameFinder, handle func(GameRequest) error) echo.HandlerFunc {
	return s.Visit(func(r VisitorRequest) error {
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
		return s.ServeAt(r, phone, func(r TableRequest) error { return handle(GameRequest{r, g}) })
	})
}

// ServeAt does what every request at a table needs, so that no handler can forget to.
func (s *App) ServeAt(r VisitorRequest, phone tables.Phone, handle func(TableRequest) error) error {
	if wantsWholePage(r) && phone.ID != 0 {
		phones, err := s.store.PhonesOf(r.Ctx(), r.Device)
		if err != nil {
			return err
		}
		if len(phones) > 1 {
			r.Viewer.Table = phone.TableID
		}
		// The table on the screen becomes the current one. A failure is ignored, since a page must open on a full disk too.
		if len(phones) > 1 && phones[0].ID != phone.ID {
			_ = s.store.ChooseTable(r.Ctx(), phone)
		}
	}
	r.Viewer.Damaged = func() (int64, []game.Damaged) {
		games, _ := s.Runtime.DamagedGames(r.Ctx(), phone.TableID) // it is only for a notice, on a page that has been read by now
		return phone.TableID, games
	}
	defer s.announce(r, phone.TableID)
	return handle(r.From(phone))
}

// AnnouncesItself marks a request whose handler tells the other phones only if something has changed.
const AnnouncesItself = "announces itself"

// announce tells a table's other phones about a form that was taken.
func (s *App) announce(r VisitorRequest, table int64) {
	if r.Get(AnnouncesItself) != nil {
		return
	}
	if r.Request().Method == http.MethodPost && r.Response().Committed && r.Response().Status < http.StatusBadRequest {
		s.Hub.Notify(table)
	}
}

// CountFirstTable comes before a write that makes a table if the device has none.
func (r TableRequest) CountFirstTable() error {
	if r.Phone.TableID == 0 {
		return r.App.Runtime.CountNewTable(r)
	}
	return nil
}
