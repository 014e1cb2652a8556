package sync

import (
	"errors"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/paths"
	views "amerikaner/views/sync"
)

// unsentPages has the pages about the games that the server lacks. The phone answers them, also with a signal.
type unsentPages struct{ own *phonestore.Store }

// AddPhoneRoutes lists the routes that only a phone answers.
func AddPhoneRoutes(app *web.App, store *phonestore.Store) {
	s := &unsentPages{store}
	app.Get(paths.Unsent, app.Visit(s.showUnsent))
	app.Get(paths.UnsentExport, app.Visit(s.exportUnsent))
	app.Post(paths.UnsentSend, app.Visit(s.sendBack))
	app.Get(paths.UnsentDiscard, app.Visit(s.askToDiscard))
	app.Post(paths.UnsentDiscard, app.Visit(s.discard))
}

func (s *unsentPages) unsent() (views.AllUnsent, error) {
	games, gamesErr := s.own.UnsentOrLost()
	snapshots, snapshotsErr := s.own.Snapshots()
	return views.AllUnsent{Games: games, Snapshots: snapshots}, errors.Join(gamesErr, snapshotsErr)
}

func (s *unsentPages) showUnsent(r web.VisitorRequest) error {
	unsent, err := s.unsent()
	if err != nil {
		return err
	}
	return r.Show(views.Unsent(r.Viewer, unsent))
}

func (s *unsentPages) exportUnsent(r web.VisitorRequest) error {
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
	for _, snapshot := range unsent.Snapshots {
		file.Seasons = append(file.Seasons, snapshot.Table.Seasons...)
	}
	file.Colours = history.ColoursByName(file.Games)
	return r.SendGameFile("amerikaner-unsent-"+r.Viewer.Today(), file)
}

func (s *unsentPages) sendBack(r web.VisitorRequest) error {
	if err := s.own.SendBack(); err != nil {
		return err
	}
	return r.SeeOther(paths.Unsent)
}

func (s *unsentPages) askToDiscard(r web.VisitorRequest) error {
	unsent, err := s.unsent()
	if err != nil {
		return err
	}
	return r.Show(views.DiscardUnsent(r.Viewer, unsent, r.QueryParam("game")))
}

func (s *unsentPages) discard(r web.VisitorRequest) error {
	var snapshots []int64
	for _, value := range r.Form()[forms.SnapshotField] {
		snapshots = append(snapshots, forms.ParseID(value))
	}
	if err := s.own.Discard(r.Form()["game"], snapshots); err != nil {
		return err
	}
	return r.SeeOther(paths.Unsent)
}
