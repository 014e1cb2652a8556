//go:build !js

package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"

	"amerikaner/internal/forms"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/refusal"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) showImport(r tableRequest) error {
	return s.importPage(r, http.StatusOK, views.Form{})
}

func (s *host) importPage(r tableRequest, status int, form views.Form) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	return render(r, status, views.ImportAt(r.viewer, table, form))
}

func (s *host) uploadFile(r tableRequest) error {
	sent, release, err := s.uploads.receive(r.request)
	defer release()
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
	form := views.Form{Values: url.Values{"text": {sent.pastedText()}}, Error: r.viewer.Refusal(err, nil)}
	return s.importPage(r, http.StatusUnprocessableEntity, form)
}

func (s *host) showPreview(r tableRequest, sent upload) error {
	choices := forms.ImportChoices(r.QueryParams())
	file, err := s.uploads.read(r, sent, choices)
	return s.preview(r, sent, choices, file, err)
}

// preview shows what was understood of a file, or if it was refused, the choices that may settle that.
func (s *host) preview(r tableRequest, sent upload, choices url.Values, file importer.File, cause error) error {
	if cause != nil && !refusal.Is(cause) {
		return cause
	}
	page, refused := s.planImport(r, file, choices)
	if refused != nil && !refusal.Is(refused) {
		return refused
	}
	refused = cmp.Or(cause, refused)
	page.URL, page.Pasted = "/import/"+sent.id, sent.pastedText()
	page.Choices = views.Form{Values: choices, Error: r.viewer.Refusal(refused, nil)}
	if where, ok := errors.AsType[gamefile.GameError](cause); ok && file.Games == nil {
		page.Seats, page.Failed, page.Unsettled = len(where.Names), where.Key, errors.Is(cause, gamefile.PointsOrTotals)
	}
	if chooser := page.Chooser(r.viewer, r.QueryParams()); chooser != nil {
		return render(r, http.StatusOK, chooser)
	}
	return render(r, statusOf(refused), views.Preview(r.viewer, page))
}

func (s *host) confirmImport(r tableRequest, sent upload) error {
	choices := forms.ImportChoices(r.form())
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
	if len(added) == 0 && len(plan.NewSeasons) > 0 {
		return r.leadTo(outcome{location: views.SeasonsURL(r.phone.TableID), deed: text.SeasonsImported, number: len(plan.NewSeasons)})
	}
	return s.leadToImported(r, added)
}

func (s *host) importGames(r tableRequest, games history.Collection) (added []string, err error) {
	if err := s.countFirstTable(r); err != nil {
		return nil, err
	}
	return s.store.Import(r.ctx(), r.device, r.tableToWriteAt(), games)
}

func (s *host) leadToImported(r tableRequest, added []string) error {
	switch {
	case len(added) == 0 && r.firstAnswer.location != "":
		return r.leadTo(r.firstAnswer)
	case len(added) == 1:
		return r.leadTo(outcome{location: views.GameURL(added[0]), deed: text.GamesImported, number: 1})
	}
	// The history is the current table's. A table that has just been made is that already.
	if r.phone.ID != 0 {
		if err := s.store.ChooseTable(r.ctx(), r.phone); err != nil {
			return err
		}
	}
	return r.leadTo(outcome{location: "/history", deed: text.GamesImported, number: len(added)})
}
