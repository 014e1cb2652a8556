//go:build !js

package transfer

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/paths"
	"amerikaner/internal/refusal"
	"amerikaner/views/text"
	views "amerikaner/views/transfer"
	"amerikaner/views/ui"
)

func showImport(r web.TableRequest) error {
	return importPage(r, http.StatusOK, ui.Form{})
}

func importPage(r web.TableRequest, status int, form ui.Form) error {
	table, err := r.Table()
	if err != nil {
		return err
	}
	return web.Render(r, status, views.ImportPage(r.Viewer, table, form))
}

func (s *server) uploadFile(r web.TableRequest) error {
	sent, release, err := s.uploads.receive(r.VisitorRequest)
	defer release()
	if err == nil {
		err = s.DB.CheckRoom(r.Ctx(), r.Phone.TableID)
	}
	var file importer.File
	if err == nil {
		file, err = s.uploads.read(r, sent, nil)
	}
	if err == nil || file.Grids != nil {
		return s.preview(r, s.uploads.hold(r, sent), url.Values{}, file, err)
	}
	if !refusal.Is(err) {
		return err
	}
	form := ui.Form{Values: url.Values{"text": {sent.pastedText()}}, Error: r.Viewer.Refusal(err, nil)}
	return importPage(r, http.StatusUnprocessableEntity, form)
}

func (s *server) showPreview(r web.TableRequest, sent upload) error {
	choices := forms.ImportChoices(r.QueryParams())
	file, err := s.uploads.read(r, sent, choices)
	return s.preview(r, sent, choices, file, err)
}

// preview shows what was understood of a file. If cause is a refusal, it shows that, with the choices that may put it
// right.
func (s *server) preview(r web.TableRequest, sent upload, choices url.Values, file importer.File, cause error) error {
	if cause != nil && !refusal.Is(cause) {
		return cause
	}
	page, refused := s.planImport(r, file, choices)
	if cause == nil && refused == nil {
		coming := page.File.Collection
		coming.Games = page.NewGames()
		refused = s.DB.CheckRoomFor(r.Ctx(), r.Phone.TableID, coming)
	}
	if refused != nil && !refusal.Is(refused) {
		return refused
	}
	refused = cmp.Or(cause, refused)
	page.URL, page.Pasted = paths.Upload.For(sent.id), sent.pastedText()
	page.Choices = ui.Form{Values: choices, Error: r.Viewer.Refusal(refused, nil)}
	if where, ok := errors.AsType[gamefile.GameError](cause); ok && file.Games == nil {
		page.Seats, page.Failed, page.Unsettled = len(where.Names), where.Key, errors.Is(cause, gamefile.PointsOrTotals)
	}
	if chooser := page.Chooser(r.Viewer, r.QueryParams()); chooser != nil {
		return web.Render(r, http.StatusOK, chooser)
	}
	return web.Render(r, web.StatusOf(refused), views.Preview(r.Viewer, page))
}

func (s *server) confirmImport(r web.TableRequest, sent upload) error {
	choices := forms.ImportChoices(r.Form())
	file, err := s.uploads.read(r, sent, choices)
	if err != nil {
		return s.preview(r, sent, choices, file, err)
	}
	plan, err := s.planImport(r, file, choices)
	if err == nil {
		err = plan.FirstUnanswered()
	}
	if err != nil {
		return s.preview(r, sent, choices, file, err)
	}
	added, err := s.importGames(r, plan.File.Collection)
	if err != nil {
		return s.preview(r, sent, choices, file, err)
	}
	if len(added) == 0 && plan.Additions.Any() {
		return r.Flash(text.RestImported, paths.AtTable(paths.Players, r.Phone.TableID))
	}
	if len(added) == 0 && len(plan.NewSeasons) > 0 {
		return r.RedirectTo(web.Redirect{Location: paths.AtTable(paths.Seasons, r.Phone.TableID), Flash: text.SeasonsImported, Number: len(plan.NewSeasons)})
	}
	return s.leadToImported(r, added)
}

func (s *server) importGames(r web.TableRequest, games history.Collection) (added []string, err error) {
	if err := r.CountFirstTable(); err != nil {
		return nil, err
	}
	return s.DB.Import(r.Ctx(), r.Device, r.TableToWriteAt(), games)
}

// leadToImported redirects to the imported game, or to the history if there are several.
func (s *server) leadToImported(r web.TableRequest, added []string) error {
	switch {
	case len(added) == 0 && r.EarlierRedirect.Location != "":
		return r.RedirectTo(r.EarlierRedirect)
	case len(added) == 1:
		return r.RedirectTo(web.Redirect{Location: paths.Game.For(added[0]), Flash: text.GamesImported, Number: 1})
	}
	// The history is the current table's. A table that has just been made is that already.
	if r.Phone.ID != 0 {
		if err := s.DB.ChooseTable(r.Ctx(), r.Phone); err != nil {
			return err
		}
	}
	return r.RedirectTo(web.Redirect{Location: paths.History, Flash: text.GamesImported, Number: len(added)})
}
