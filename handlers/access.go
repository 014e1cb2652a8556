package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
)

// open lets anyone in, and needs no cookie.
func (s *Server) open(handle func(request) error) echo.HandlerFunc {
	return func(c echo.Context) error { return handle(request{Context: c, viewer: s.viewerOf(c)}) }
}

// visit lets anyone in, and tells devices apart.
func (s *Server) visit(handle func(request) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		device, err := s.place.identify(c)
		if err != nil {
			return err
		}
		r := request{Context: c, device: device, viewer: s.viewerOf(c), secure: s.isHTTPS(c)}
		r.viewer.Confirmed = r.takeConfirmation()
		r.viewer.Visitor = tagOf([]byte(device))
		if r.form() != nil {
			return s.answers.handleForm(r, handle)
		}
		return handle(r)
	}
}

// atShownTable lets anyone in: at the table that the form or the link names, or else at the current one.
// A device with no table gets the zero phone, whose table is empty.
func (s *Server) atShownTable(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.PhoneFor(r.ctx(), r.device, r.shownTable())
		// An old link home or to the rules must still lead somewhere, but nothing else may fall back on another table.
		if errors.Is(err, game.ErrNotFound) && (r.Path() == "/" || r.Path() == "/rules") {
			phone, err = s.store.PhoneFor(r.ctx(), r.device, tables.CurrentTable)
		}
		if err != nil {
			return err
		}
		return s.serveAt(r, phone, handle)
	})
}

// openOrAtNamedTable needs no cookie, but stays at the table if the link names one, so that the way back leads there.
func (s *Server) openOrAtNamedTable(handle func(request) error) echo.HandlerFunc {
	open := s.open(handle)
	atTable := s.atShownTable(func(r tableRequest) error { return handle(r.request) })
	return func(c echo.Context) error {
		if c.QueryParams().Has(forms.TableField) {
			return atTable(c)
		}
		return open(c)
	}
}

// shownTable is a table's ID, or what the store takes in place of one.
func (r request) shownTable() int64 {
	named := cmp.Or(r.form().Get(forms.TableField), r.QueryParam(forms.TableField))
	if named == forms.NoTableYet(r.viewer.Visitor) {
		return tables.OwnTable
	}
	return max(idIn(named), tables.CurrentTable)
}

// tableToWriteAt is never a table that a phone with none joins in the meantime.
func (r tableRequest) tableToWriteAt() int64 { return cmp.Or(r.phone.TableID, tables.OwnTable) }

// atTable lets in the phones at the table that the URL names. To anyone else it does not exist.
func (s *Server) atTable(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		if r.id("table") <= 0 { // the store would take it for the current table, or the device's own
			return game.ErrNotFound
		}
		phone, err := s.store.PhoneFor(r.ctx(), r.device, r.id("table"))
		if err != nil {
			return err
		}
		return s.serveAt(r, phone, handle)
	})
}

// atPlayer lets in the phones at the table of the player that the URL names.
func (s *Server) atPlayer(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.PhoneBeside(r.ctx(), r.device, r.id("player"))
		if err != nil {
			return err
		}
		return s.serveAt(r, phone, handle)
	})
}

// atSeason lets in the phones at the table of the season that the URL names.
func (s *Server) atSeason(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.PhoneInSeason(r.ctx(), r.device, r.id("season"))
		if errors.Is(err, game.ErrNotFound) {
			return errSeasonGone
		}
		if err != nil {
			return err
		}
		return s.serveAt(r, phone, handle)
	})
}

// atGame lets in the phones at the game's table. To anyone else the game does not exist.
func (s *Server) atGame(handle func(gameRequest) error) echo.HandlerFunc {
	return s.atGameFrom(s.findGame, handle)
}

// atGameEvenIfBinned is for rounds that were entered before the game went into the bin.
func (s *Server) atGameEvenIfBinned(handle func(gameRequest) error) echo.HandlerFunc {
	return s.atGameFrom(s.store.Game, handle)
}

// findGame takes a game in the bin for one that is not there.
func (s *Server) findGame(ctx context.Context, device, id string) (game.Game, tables.Phone, error) {
	g, phone, err := s.store.Game(ctx, device, id)
	if g.Binned {
		return game.Game{}, phone, game.ErrNotFound
	}
	return g, phone, err
}

type gameFinder func(ctx context.Context, device, id string) (game.Game, tables.Phone, error)

func (s *Server) atGameFrom(find gameFinder, handle func(gameRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		g, phone, err := find(r.ctx(), r.device, r.Param("id"))
		if err != nil {
			return err
		}
		if r.Request().Method == http.MethodPost {
			r.viewer.Path = views.GameURL(g.ID) // the language switch cannot return to a POST
		}
		if forms.MeansAnotherRow(r.form(), g) {
			return render(r, http.StatusConflict, views.NotDone(r.viewer, g, http.StatusConflict, ""))
		}
		return s.serveAt(r, phone, func(r tableRequest) error { return handle(gameRequest{r, g}) })
	})
}

// serveAt does what every request at a table needs, so that no handler can forget to.
func (s *Server) serveAt(r request, phone tables.Phone, handle func(tableRequest) error) error {
	if wantsWholePage(r) && phone.ID != 0 {
		phones, err := s.store.PhonesOf(r.ctx(), r.device)
		if err != nil {
			return err
		}
		if len(phones) > 1 {
			r.viewer.Table = phone.TableID
		}
		// The table on the screen becomes the current one. A failure is ignored, since a page must open on a full disk too.
		if len(phones) > 1 && phones[0].ID != phone.ID {
			_ = s.store.ChooseTable(r.ctx(), phone)
		}
	}
	r.viewer.Damaged = func() (int64, []game.Damaged) { return phone.TableID, s.place.damagedGames(r, phone.TableID) }
	defer s.announce(r, phone.TableID)
	return handle(r.from(phone))
}

// announcesItself marks a request whose handler tells the other phones only if something has changed.
const announcesItself = "announces itself"

// announce tells a table's other phones about a form that was taken.
func (s *Server) announce(r request, table int64) {
	if r.Get(announcesItself) != nil {
		return
	}
	if r.Request().Method == http.MethodPost && r.Response().Committed && r.Response().Status < http.StatusBadRequest {
		s.hub.notify(table)
	}
}
