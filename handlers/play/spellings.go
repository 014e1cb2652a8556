package play

import (
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// useKnownNames gives a new game's players the names that the table knows them by, and reports whether any changed.
func useKnownNames(r web.TableRequest, players []tables.Player) (changed bool, err error) {
	if r.Form().Get(forms.AsTypedField) == "true" || r.Form().Get(forms.TableField) == forms.NewTable {
		return false, nil
	}
	spellings, err := r.Store.Spellings(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return false, err
	}
	typed := tables.NamesOf(players)
	for seat, name := range typed {
		others := slices.Concat(typed[:seat], typed[seat+1:])
		players[seat].Name = spellings.Meant(name, others)
	}
	return !slices.Equal(typed, tables.NamesOf(players)), nil
}

// useKnownNewcomers does the same for a name that is typed in a line-up's form. It returns a sentence that says so, for
// the page that shows the plan before it is saved.
func useKnownNewcomers(r web.GameRequest, plan *game.Plan) (notice string, err error) {
	spellings, err := r.Store.Spellings(r.Ctx(), r.Game.TableID)
	if err != nil {
		return "", err
	}
	seated := text.Pick(plan.Names(), plan.Seated)
	for _, field := range []string{forms.SubstituteField, forms.AddField} {
		typed := tables.Tidy(r.Form().Get(field))
		meant := spellings.Meant(typed, seated)
		if meant != typed && plan.Find(typed) == scoring.NoSeat {
			r.Form().Set(field, meant)
			notice = r.Viewer.KnownAs(typed, meant) + " " + r.Viewer.IfSomeoneElse()
		}
	}
	return notice, nil
}
