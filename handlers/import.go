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
)

func showImport(r tableRequest) error {
	return r.show(views.Import(r.viewer, r.phone.TableID != 0, views.Form{}))
}

func (s *Server) uploadFile(r tableRequest) error {
	data, pasted, err := receiveFile(r.request)
	var file archive.File
	if err == nil {
		file, err = archive.Read(data, xlsx.Worksheets, importOptions(r, nil))
	}
	if err == nil || errors.Is(err, archive.PointsOrTotals) {
		return s.preview(r, s.uploads.hold(r.device, data), url.Values{}, file, err)
	}
	if !game.IsRefusal(err) {
		return err
	}
	form := views.Form{Values: url.Values{"text": {pasted}}, Error: r.viewer.Refusal(err, nil)}
	return render(r, http.StatusUnprocessableEntity, views.Import(r.viewer, r.phone.TableID != 0, form))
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

func (s *Server) showPreview(r tableRequest) error {
	data, err := s.uploads.find(r.device, r.Param("upload"))
	if err != nil {
		return err
	}
	file, err := archive.Read(data, xlsx.Worksheets, importOptions(r, r.QueryParams()))
	return s.preview(r, r.Param("upload"), r.QueryParams(), file, err)
}

// preview shows what was understood of a file, or if it was refused, the choices that may settle that.
func (s *Server) preview(r tableRequest, upload string, choices url.Values, file archive.File, readErr error) error {
	if readErr != nil && !game.IsRefusal(readErr) {
		return readErr
	}
	known, err := s.store.Players(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	present, err := s.store.Find(r.ctx(), r.phone.TableID, file.Games)
	if err != nil {
		return err
	}
	page := views.ImportPreview{
		URL: "/import/" + upload, File: file, Known: known, Present: present,
		Choices: views.Form{Values: choices, Error: r.viewer.Refusal(readErr, nil)},
	}
	if where, ok := errors.AsType[archive.GameError](readErr); ok {
		page.Seats = len(where.Names)
	}
	return render(r, statusOf(readErr), views.Preview(r.viewer, page))
}

func (s *Server) confirmImport(r tableRequest) error {
	data, err := s.uploads.find(r.device, r.Param("upload"))
	if err != nil {
		return err
	}
	file, err := archive.Read(data, xlsx.Worksheets, importOptions(r, r.form()))
	if err != nil {
		return s.preview(r, r.Param("upload"), r.form(), file, err)
	}
	if err := s.countFirstTable(r); err != nil {
		return err
	}
	added, err := s.store.Import(r.ctx(), r.device, file.Collection)
	if err != nil {
		return err
	}
	if len(added) == 1 {
		return r.seeOther(views.GameURL(added[0]))
	}
	return r.seeOther("/history")
}
