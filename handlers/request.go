package handlers

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/db"
	"amerikaner/views"
)

// request is a request from a known device.
type request struct {
	echo.Context
	device string
	viewer views.Viewer
}

// tableRequest is a request from a phone at a table.
type tableRequest struct {
	request
	phone db.Phone
}

// gameRequest is a request about a game. A watcher's has no phone.
type gameRequest struct {
	tableRequest
	game db.Game
}

// open lets anyone in, and needs no cookie.
func (s *Server) open(handle func(request) error) echo.HandlerFunc {
	return func(c echo.Context) error { return handle(request{Context: c, viewer: s.viewerOf(c)}) }
}

// visit lets anyone in, and tells devices apart.
func (s *Server) visit(handle func(request) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		device, err := s.identify(c)
		if err != nil {
			return err
		}
		r := request{Context: c, device: device, viewer: s.viewerOf(c)}
		if s.options.OpenInvite != "" {
			if _, err := s.store.CurrentPhone(r.ctx(), device); err != nil {
				_ = s.store.Join(r.ctx(), device, s.options.OpenInvite, "") // a visitor may have deleted the table
			}
		}
		return handle(r)
	}
}

// atCurrentTable lets anyone in. A device with no table gets the zero phone, whose table is empty.
func (s *Server) atCurrentTable(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.CurrentPhone(r.ctx(), r.device)
		if err != nil && !errors.Is(err, db.ErrNotFound) {
			return err
		}
		defer s.announce(r, phone.TableID)
		return handle(tableRequest{r, phone})
	})
}

// atTable lets in the phones at the table that the URL names. To anyone else it does not exist.
func (s *Server) atTable(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.PhoneAt(r.ctx(), r.device, r.id("table"))
		if err != nil {
			return err
		}
		defer s.announce(r, phone.TableID)
		return handle(tableRequest{r, phone})
	})
}

// atGame lets in the phones at the game's table. To anyone else the game does not exist.
func (s *Server) atGame(handle func(gameRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		game, phone, err := s.store.Game(r.ctx(), r.device, r.Param("id"))
		if err != nil {
			return err
		}
		if r.Request().Method == http.MethodPost {
			r.viewer.Path = views.GameURL(game.ID)
		}
		defer s.announce(r, game.TableID)
		return handle(gameRequest{tableRequest{r, phone}, game})
	})
}

// watching lets in whoever has a game's read-only link.
func (s *Server) watching(handle func(gameRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		game, err := s.store.WatchedGame(r.ctx(), r.Param("secret"))
		if err != nil {
			return s.countWrongLink(r, err)
		}
		return handle(gameRequest{tableRequest{request: r}, game})
	})
}

// announce tells a table's other phones about a form that was taken, so that no handler can forget to.
func (s *Server) announce(r request, table int64) {
	if r.Request().Method == http.MethodPost && r.Response().Committed && r.Response().Status < http.StatusBadRequest {
		s.hub.notify(table)
	}
}

func (s *Server) viewerOf(c echo.Context) views.Viewer {
	v := views.Viewer{Text: languageOf(c), Now: s.options.Now().In(s.zoneOf(c)), Path: "/", Fragment: wantsFragment(c), Stamp: s.hub.stamp()}
	if c.Request().Method == http.MethodGet {
		v.Path = c.Request().URL.RequestURI()
	}
	return v
}

func wantsFragment(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

func (r request) ctx() context.Context { return r.Request().Context() }

// form is the fields that were posted.
func (r request) form() url.Values { return r.Request().PostForm }

// number is a posted number that the page itself supplied, or -1, which nothing accepts.
func (r request) number(field string) int {
	if n, err := strconv.Atoi(r.form().Get(field)); err == nil {
		return n
	}
	return -1
}

func (r request) show(page templ.Component) error { return render(r, http.StatusOK, page) }

func (r request) seeOther(to string) error { return r.Redirect(http.StatusSeeOther, to) }

// backToGame answers a form that was taken.
func (r gameRequest) backToGame() error { return r.seeOther(views.GameURL(r.game.ID)) }

// render fills a buffer first, so that a failure can still become an error page.
func render(c echo.Context, status int, page templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := page.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	return c.HTMLBlob(status, buffer.Bytes())
}
