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
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/tables"
	views "amerikaner/views/transfer"
)

// planImport sets a file beside what the table has. With a refusal, the names are still the file's own.
func (s *server) planImport(r web.TableRequest, file importer.File, choices url.Values) (views.ImportPreview, error) {
	ctx, id := r.Ctx(), r.Phone.TableID
	table, tableErr := r.Table()
	known, playersErr := s.DB.Players(ctx, id)
	remembered, spellingsErr := s.DB.Spellings(ctx, id)
	seasons, seasonsErr := s.DB.Seasons(ctx, id)
	plan := views.ImportPreview{Table: table, File: file, Known: known, Names: file.Names(), NewSeasons: history.NewSeasons(file.Seasons, seasons)}
	plan.Choices.Values = choices
	if err := errors.Join(tableErr, playersErr, spellingsErr, seasonsErr); err != nil {
		return plan, err
	}
	spellings, refused := chosenSpellings(remembered.Fitting(file.Games), known, choices)
	refused = cmp.Or(refused, correctNames(spellings, plan.Names, known, choices))
	plan.File.Spellings = spellings
	if games, err := spellings.Apply(file.Games); err != nil {
		refused = err
	} else {
		plan.File.Games = games
	}
	return plan, cmp.Or(s.findVersions(r, &plan), refused)
}

// chosenSpellings lets the player's choices overrule those that the table remembers.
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

// findVersions looks for the file's games at the table. A game that is to be left out gets the ID of the table's own,
// and one that is to stand beside a game with its ID gets another.
func (s *server) findVersions(r web.TableRequest, plan *views.ImportPreview) error {
	games := plan.File.Games
	present, presentErr := s.DB.Presences(r.Ctx(), r.Phone.TableID, games)
	counterparts, counterpartsErr := s.DB.Counterparts(r.Ctx(), r.Phone.TableID, games)
	if err := errors.Join(presentErr, counterpartsErr); err != nil {
		return err
	}
	plan.Present, plan.Differing, plan.Similar = present, map[int]game.Game{}, map[int]game.Game{}
	// A game at the table is at most one of the file's. Any other that is like it is a game of its own.
	isTaken := map[*game.Game]bool{}
	for i, stored := range counterparts {
		isTaken[stored] = isTaken[stored] || present[i].Has()
	}
	for i, stored := range counterparts {
		if stored == nil {
			continue
		}
		choice := forms.SecondChosen(plan.Choices.Values, i)
		haveTheirOwnIDs := !history.IsContentID(games[i].FileID) && !history.IsContentID(stored.FileID)
		switch {
		case present[i].Has() && plan.File.DiffersFrom(i, *stored):
			plan.Differing[i] = *stored
			if choice == forms.KeepBoth {
				games[i], present[i] = history.AsSecond(games[i]), history.Absent
			}
		case present[i].Has(), isTaken[stored], haveTheirOwnIDs:
		case plan.File.IsSurely(i, *stored):
			games[i].FileID, present[i] = stored.FileID, history.InHistory
			isTaken[stored] = true
		default:
			plan.Similar[i] = *stored
			if choice == forms.LeaveOut {
				games[i].FileID, present[i] = stored.FileID, history.InHistory
			}
		}
	}
	return nil
}
