package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/phonestore"
	"amerikaner/internal/tables"
	"amerikaner/views"
)

// onPhone is the app on a phone with no signal.
type onPhone struct {
	*Server
	// store is the Server's own, with all its methods.
	store *phonestore.Store
}

// NewOnPhone returns the web app for a phone's own copy. Whatever it has no route for, it leaves to the server.
func NewOnPhone(store *phonestore.Store, options Options) *Server {
	s := &onPhone{Server: newServer(store, options), store: store}
	s.place = s
	s.get(views.UnsentURL, s.visit(s.showUnsent))
	s.get(views.UnsentURL+"/export.json", s.visit(s.exportUnsent))
	s.post(views.UnsentURL+"/send", s.visit(s.sendBack))
	s.get(views.UnsentURL+"/discard", s.visit(s.askToDiscard))
	s.post(views.UnsentURL+"/discard", s.visit(s.discard))
	s.router.RouteNotFound("/*", needsServer)
	s.get("/seasons/new", needsServer) // or it would be taken for a season's ID
	return s.Server
}

func needsServer(c echo.Context) error {
	_ = parseForm(c, limits.Form) // so that the page can offer to send it again. An upload comes with no body.
	return game.ErrNeedsServer
}

func (s *onPhone) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Amerikaner-From", "phone") // the game screen then says that there is no signal
	s.router.ServeHTTP(w, r)
}

func (*onPhone) identify(echo.Context) (string, error) { return "this phone", nil }

func (*onPhone) countFirstTable(tableRequest) error { return nil }

func (*onPhone) damagedGames(request, int64) []game.Damaged { return nil }

func (*onPhone) askedToReview(tableRequest) (bool, error) { return false, nil }

// otherDisputedGame names none, since a choice needs a signal.
func (*onPhone) otherDisputedGame(gameRequest) (string, error) { return "", nil }

// tablesLinks has none, since a copy holds no secret.
func (*onPhone) tablesLinks(tableRequest, tables.Table, string) (views.Links, error) {
	return views.Links{}, nil
}

func (s *onPhone) unsent() (views.AllUnsent, error) {
	games, gamesErr := s.store.Unsent()
	formers, formersErr := s.store.Formers()
	return views.AllUnsent{Games: games, Formers: formers}, errors.Join(gamesErr, formersErr)
}

func (s *onPhone) showUnsent(r request) error {
	unsent, err := s.unsent()
	if err != nil {
		return err
	}
	return r.show(views.Unsent(r.viewer, unsent))
}

func (s *onPhone) exportUnsent(r request) error {
	unsent, err := s.unsent()
	if err != nil {
		return err
	}
	var file history.Collection
	for _, u := range unsent.Games {
		if !u.Binned { // an import would make it count
			file.Games = append(file.Games, u.Game)
		}
	}
	for _, former := range unsent.Formers {
		file.Seasons = append(file.Seasons, former.Table.Seasons...)
	}
	file.Colours = history.ColoursByName(file.Games)
	return r.download("amerikaner-unsent-"+r.viewer.Today(), jsonFile, file, nil)
}

func (s *onPhone) sendBack(r request) error {
	if err := s.store.SendBack(); err != nil {
		return err
	}
	return r.seeOther(views.UnsentURL)
}

func (s *onPhone) askToDiscard(r request) error {
	unsent, err := s.unsent()
	if err != nil {
		return err
	}
	return r.show(views.DiscardUnsent(r.viewer, unsent, r.QueryParam("game")))
}

func (s *onPhone) discard(r request) error {
	var formers []int64
	for _, value := range r.form()[forms.FormerField] {
		formers = append(formers, idIn(value))
	}
	if err := s.store.Discard(r.form()["game"], formers); err != nil {
		return err
	}
	return r.seeOther(views.UnsentURL)
}
