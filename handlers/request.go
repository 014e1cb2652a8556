package handlers

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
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
	phone game.Phone
}

// gameRequest is a request about a game. A watcher's has no phone.
type gameRequest struct {
	tableRequest
	game game.Game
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
			s.joinOpenTable(r)
		}
		return handle(r)
	}
}

// joinOpenTable seats a visitor who has no table at the demo's. It ignores a failure, since someone may have deleted that table.
func (s *Server) joinOpenTable(r request) {
	if _, err := s.store.CurrentPhone(r.ctx(), r.device); err != nil {
		_ = s.store.Join(r.ctx(), r.device, s.options.OpenInvite, "")
	}
}

// atCurrentTable lets anyone in. A device with no table gets the zero phone, whose table is empty.
func (s *Server) atCurrentTable(handle func(tableRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		phone, err := s.store.CurrentPhone(r.ctx(), r.device)
		if err != nil && !errors.Is(err, game.ErrNotFound) {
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
		g, phone, err := s.store.Game(r.ctx(), r.device, r.Param("id"))
		if err != nil {
			return err
		}
		if r.Request().Method == http.MethodPost {
			r.viewer.Path = views.GameURL(g.ID) // the language switch cannot return to a POST
		}
		defer s.announce(r, g.TableID)
		return handle(gameRequest{tableRequest{r, phone}, g})
	})
}

// watching lets in whoever has a game's read-only link.
func (s *Server) watching(handle func(gameRequest) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		g, err := s.store.WatchedGame(r.ctx(), r.Param("secret"))
		if err != nil {
			return s.countWrongLink(r, err)
		}
		return handle(gameRequest{tableRequest{request: r}, g})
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

// number is a posted number that the page itself supplied.
func (r request) number(field string) int { return forms.HiddenNumber(r.form(), field) }

// id is the ID in a part of the URL's path.
func (r request) id(param string) int64 { return idIn(r.Param(param)) }

// idIn reads an ID. Anything but a number is 0, which nothing has.
func idIn(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

func (r request) show(page templ.Component) error { return render(r, http.StatusOK, page) }

func (r request) seeOther(to string) error { return r.Redirect(http.StatusSeeOther, to) }

// backToGame answers a form that was taken.
func (r gameRequest) backToGame() error { return r.seeOther(views.GameURL(r.game.ID)) }
