package handlers

import (
	"errors"
	"net/http"
	"net/url"

	"amerikaner/internal/archive"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/xlsx"
	"amerikaner/scoring"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *Server) showImport(r tableRequest) error {
	return s.importPage(r, http.StatusOK, views.Form{})
}

func (s *Server) importPage(r tableRequest, status int, form views.Form) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	return render(r, status, views.ImportAt(r.viewer, table, form))
}

func (s *Server) uploadFile(r tableRequest) error {
	data, pasted, err := receiveFile(r.request)
	var file archive.File
	if err == nil {
		file, err = archive.Read(data, xlsx.Worksheets, importOptions(r, nil))
	}
	if err == nil || errors.Is(err, archive.PointsOrTotals) {
		return s.preview(r, s.uploads.hold(r, data), url.Values{}, file, err)
	}
	if !game.IsRefusal(err) {
		return err
	}
	form := views.Form{Values: url.Values{"text": {pasted}}, Error: r.viewer.Refusal(err, nil)}
	return s.importPage(r, http.StatusUnprocessableEntity, form)
}

// importOptions reads the choices on a preview. They include the number of players, since each number has its own deal field.
func importOptions(r tableRequest, choices url.Values) archive.Options {
	options := archive.Options{
		Now: r.viewer.Now, Numbers: archive.Numbers(choices.Get("numbers")), Date: choices.Get("date"), Stop: scoring.Stop(choices.Get("stop")),
	}
	if players, err := forms.Number(choices.Get("players")); err == nil {
		options.Rules = forms.GivenRules(choices, players)
		for _, s := range (scoring.Rules{}).Settings() {
			if s.IsSwitch() && options.Rules[s.Name] == "" { // unticked, which must overrule what the file says
				options.Rules[s.Name] = "false"
			}
		}
	}
	return options
}

func (s *Server) showPreview(r tableRequest, sent upload) error {
	file, err := archive.Read(sent.data, xlsx.Worksheets, importOptions(r, r.QueryParams()))
	return s.preview(r, sent, r.QueryParams(), file, err)
}

// preview shows what was understood of a file, or if it was refused, the choices that may settle that.
func (s *Server) preview(r tableRequest, sent upload, choices url.Values, file archive.File, readErr error) error {
	if readErr != nil && !game.IsRefusal(readErr) {
		return readErr
	}
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	known, err := s.store.Players(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	present, err := s.store.Find(r.ctx(), r.phone.TableID, file.Games)
	if err != nil {
		return err
	}
	seasons, err := s.store.Seasons(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	page := views.ImportPreview{
		URL: "/import/" + sent.id, Table: table, File: file, Known: known, Present: present, NewSeasons: game.NewSeasons(file.Seasons, seasons),
		Choices: views.Form{Values: choices, Error: r.viewer.Refusal(readErr, nil)},
	}
	if where, ok := errors.AsType[archive.GameError](readErr); ok {
		page.Seats = len(where.Names)
	}
	return render(r, statusOf(readErr), views.Preview(r.viewer, page))
}

func (s *Server) confirmImport(r tableRequest, sent upload) error {
	file, err := archive.Read(sent.data, xlsx.Worksheets, importOptions(r, r.form()))
	if err != nil {
		return s.preview(r, sent, r.form(), file, err)
	}
	if err := s.countFirstTable(r); err != nil {
		return err
	}
	seasons, err := s.store.Seasons(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	newSeasons := len(game.NewSeasons(file.Seasons, seasons))
	added, err := s.store.ImportAt(r.ctx(), r.device, r.tableToWriteAt(), file.Collection)
	if err != nil {
		return err
	}
	switch {
	case len(added) == 0 && newSeasons > 0:
		return r.leadTo(outcome{location: views.SeasonsURL(r.phone.TableID), deed: text.SeasonsImported, number: newSeasons})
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
