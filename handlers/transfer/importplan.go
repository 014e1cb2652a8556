//go:build !js

package transfer

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/tables"
	views "amerikaner/views/transfer"
)

// planImport matches a file's names and games with the table's. If the matching of names is refused, the preview keeps
// the file's own.
func (s *server) planImport(r web.TableRequest, file importer.File, choices url.Values) (views.ImportPreview, error) {
	ctx, id := r.Ctx(), r.Phone.TableID
	table, tableErr := r.Table()
	known, playersErr := s.DB.Players(ctx, id)
	remembered, spellingsErr := s.DB.Spellings(ctx, id)
	seasons, seasonsErr := s.DB.Seasons(ctx, id)
	plan := views.ImportPreview{Table: table, Plan: importer.Plan{File: file}, Known: known, Names: file.Names(), NewSeasons: history.NewSeasons(file.Seasons, seasons)}
	plan.Choices.Values = choices
	if err := errors.Join(tableErr, playersErr, spellingsErr, seasonsErr); err != nil {
		return plan, err
	}
	spellings, refused := chosenSpellings(remembered.FittingAll(file.Collection), known, choices)
	refused = cmp.Or(refused, correctNames(spellings, plan.Names, known, choices))
	plan.File.Spellings = spellings
	if respelt, err := plan.File.Respelt(); err != nil {
		refused = err
	} else {
		plan.File.Collection = respelt
	}
	if err := s.findVersions(r, &plan); err != nil {
		return plan, err
	}
	return plan, cmp.Or(s.countAdditions(r, &plan, remembered), refused)
}

// countAdditions finds what the table lacks of the file's bin, players, renames, spellings and tournaments.
func (s *server) countAdditions(r web.TableRequest, preview *views.ImportPreview, remembered history.Spellings) error {
	file := preview.File
	binPresent, binErr := s.DB.Presences(r.Ctx(), r.Phone.TableID, file.Bin)
	renames, renamesErr := s.DB.NameChanges(r.Ctx(), r.Phone.TableID)
	tournaments, tournamentsErr := s.DB.Tournaments(r.Ctx(), r.Phone.TableID)
	if err := errors.Join(binErr, renamesErr, tournamentsErr); err != nil {
		return err
	}
	missing := history.Missing(file.AllGames(), slices.Concat(preview.Present, binPresent))
	table := history.Collection{Players: tables.NamesOf(preview.Known), Renames: renames, Remembered: remembered}
	preview.Additions = file.WithOnly(missing).AdditionsTo(table)
	preview.Additions.Tournaments = file.CountNewTournaments(tournaments)
	return nil
}

// chosenSpellings maps the file's names to the table's players. The player's choices overrule the spellings that the
// table remembers.
func chosenSpellings(remembered history.Spellings, known []tables.Player, choices url.Values) (history.Spellings, error) {
	spellings := maps.Clone(remembered)
	var refused error
	for field := range choices {
		key, isName := strings.CutPrefix(field, forms.NamePrefix)
		if !isName {
			continue
		}
		delete(spellings, key)
		chosen := slices.IndexFunc(known, func(p tables.Player) bool { return strconv.FormatInt(p.ID, 10) == choices.Get(field) })
		switch {
		case chosen >= 0 && tables.Fold(known[chosen].Name) != key:
			spellings[key] = known[chosen]
		case chosen < 0 && choices.Get(field) != forms.NewPlayer:
			refused = gamefile.MatchGone
		}
	}
	return spellings, refused
}

// correctNames adds the names that the player has typed over those in the file, unless a known player was chosen for them.
func correctNames(spellings history.Spellings, names []string, known []tables.Player, choices url.Values) error {
	for _, name := range names {
		key := tables.Fold(name)
		corrected := tables.Tidy(choices.Get(forms.CorrectedPrefix + key))
		if corrected == "" || corrected == name || spellings[key].ID != 0 {
			continue
		}
		if err := tables.CheckVisible(corrected); err != nil {
			return err
		}
		spellings[key] = tables.Player{Name: corrected}
		if i := slices.IndexFunc(known, func(p tables.Player) bool { return tables.Fold(p.Name) == tables.Fold(corrected) }); i >= 0 {
			spellings[key] = known[i]
		}
	}
	return nil
}

// findVersions looks for the file's games among those that the table has.
func (s *server) findVersions(r web.TableRequest, preview *views.ImportPreview) error {
	games := preview.File.Games
	present, presentErr := s.DB.Presences(r.Ctx(), r.Phone.TableID, games)
	counterparts, counterpartsErr := s.DB.Counterparts(r.Ctx(), r.Phone.TableID, games)
	if err := errors.Join(presentErr, counterpartsErr); err != nil {
		return err
	}
	answers := make([]importer.DuplicateAnswer, len(games))
	for i := range games {
		switch forms.SecondChosen(preview.Choices.Values, i) {
		case forms.KeepBoth:
			answers[i] = importer.KeepBoth
		case forms.LeaveOut:
			answers[i] = importer.LeaveOut
		}
	}
	preview.Plan = importer.NewPlan(preview.File, present, counterparts, answers)
	return nil
}
