//go:build !js

package handlers

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/archive"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/intake"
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
	var file intake.File
	if err == nil {
		file, err = s.uploads.read(r, sent, nil)
	}
	if err == nil || file.Grids != nil {
		return s.preview(r, s.uploads.hold(r, sent), url.Values{}, file, err)
	}
	if !game.IsRefusal(err) {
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
func (s *host) preview(r tableRequest, sent upload, choices url.Values, file intake.File, readErr error) error {
	if readErr != nil && !game.IsRefusal(readErr) {
		return readErr
	}
	page, refusal := s.planImport(r, file, choices)
	if refusal != nil && !game.IsRefusal(refusal) {
		return refusal
	}
	refusal = cmp.Or(readErr, refusal)
	page.URL, page.Pasted = "/import/"+sent.id, sent.pastedText()
	page.Choices = views.Form{Values: choices, Error: r.viewer.Refusal(refusal, nil)}
	if where, ok := errors.AsType[archive.GameError](readErr); ok {
		page.Seats, page.Failed, page.Unsettled = len(where.Names), where.Key, errors.Is(readErr, archive.PointsOrTotals)
	}
	if chooser := page.Chooser(r.viewer, r.QueryParams()); chooser != nil {
		return render(r, http.StatusOK, chooser)
	}
	present, err := s.store.Find(r.ctx(), r.phone.TableID, page.File.Games)
	if err != nil {
		return err
	}
	page.Present = present
	return render(r, statusOf(refusal), views.Preview(r.viewer, page))
}

// planImport sets a file beside what the table has. With a refusal, the names are still the file's own.
func (s *host) planImport(r tableRequest, file intake.File, choices url.Values) (views.ImportPreview, error) {
	ctx, id := r.ctx(), r.phone.TableID
	table, tableErr := s.tableOf(r)
	known, playersErr := s.store.Players(ctx, id)
	remembered, spellingsErr := s.store.Spellings(ctx, id)
	seasons, seasonsErr := s.store.Seasons(ctx, id)
	plan := views.ImportPreview{Table: table, File: file, Known: known, Names: file.Names(), NewSeasons: game.NewSeasons(file.Seasons, seasons)}
	if err := errors.Join(tableErr, playersErr, spellingsErr, seasonsErr); err != nil {
		return plan, err
	}
	spellings, refusal := chosenSpellings(remembered.Fitting(file.Games), known, choices)
	plan.File.Spellings = spellings
	if games, err := spellings.Apply(file.Games); err != nil {
		refusal = err
	} else {
		plan.File.Games = games
	}
	return plan, cmp.Or(s.findVersions(r, &plan, file.Games, choices), refusal)
}

// chosenSpellings lets the player's choices overrule those that the table remembers.
func chosenSpellings(remembered game.Spellings, known []game.Player, choices url.Values) (game.Spellings, error) {
	spellings := maps.Clone(remembered)
	var refusal error
	for field := range choices {
		key, isName := strings.CutPrefix(field, forms.NamePrefix)
		if !isName {
			continue
		}
		delete(spellings, key)
		chosen := slices.IndexFunc(known, func(p game.Player) bool { return strconv.FormatInt(p.ID, 10) == choices.Get(field) })
		switch {
		case chosen >= 0 && game.Fold(known[chosen].Name) != key:
			spellings[key] = known[chosen]
		case chosen < 0 && choices.Get(field) != forms.NewPlayer:
			refusal = archive.Problem{Cause: archive.MatchGone}
		}
	}
	return spellings, refusal
}

// findVersions looks for the file's games at the table. One that differs gets an ID of its own if both are to be kept,
// and the table's if it is to be left out.
func (s *host) findVersions(r tableRequest, plan *views.ImportPreview, asWritten []game.Game, choices url.Values) error {
	counterparts, err := s.store.Counterparts(r.ctx(), r.phone.TableID, plan.File.Games)
	if err != nil {
		return err
	}
	plan.Differing = map[int]game.Game{}
	for i, stored := range counterparts {
		if stored == nil {
			continue
		}
		g, choice := &plan.File.Games[i], choices.Get(forms.SecondPrefix+strconv.Itoa(i+1))
		differs := plan.File.DiffersFrom(i, *stored)
		if differs {
			plan.Differing[i] = *stored
		}
		// Matching a name can show that the table has a game, and the player may confirm before seeing that.
		isRespelt := !slices.Equal(g.Names(), asWritten[i].Names())
		isTheSame := !differs && isRespelt && (g.Date == stored.Date || plan.File.Undated[i])
		switch {
		case differs && choice == forms.KeepBoth:
			*g = g.AsSecond()
		case isTheSame || choice == forms.LeaveOut:
			g.FileID = stored.FileID
		}
	}
	return nil
}

func (s *host) confirmImport(r tableRequest, sent upload) error {
	choices := forms.ImportChoices(r.form())
	file, err := s.uploads.read(r, sent, choices)
	if err != nil {
		return s.preview(r, sent, choices, file, err)
	}
	plan, err := s.planImport(r, file, choices)
	if game.IsRefusal(err) {
		return s.preview(r, sent, choices, file, nil)
	}
	if err != nil {
		return err
	}
	// A name that has just been matched can show that the table has another version, which the player must see first.
	if len(plan.Differing) > 0 {
		shown, _ := s.planImport(r, file, forms.ChoicesAsShown(r.form())) // with an error, the preview comes again
		if len(shown.Differing) < len(plan.Differing) {
			return s.preview(r, sent, choices, file, nil)
		}
	}
	added, err := s.importGames(r, plan.File.Collection)
	if err != nil {
		return err
	}
	if len(added) == 0 && len(plan.NewSeasons) > 0 {
		return r.leadTo(outcome{location: views.SeasonsURL(r.phone.TableID), deed: text.SeasonsImported, number: len(plan.NewSeasons)})
	}
	return s.leadToImported(r, added)
}

func (s *host) importGames(r tableRequest, games game.Collection) (added []string, err error) {
	if err := s.countFirstTable(r); err != nil {
		return nil, err
	}
	return s.store.ImportAt(r.ctx(), r.device, r.tableToWriteAt(), games)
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
