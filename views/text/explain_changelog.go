package text

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

func (t Text) ChangesTitle() string { return t.say("Hvem endret hva?", "Who changed what?") }
func (t Text) GameStarted() string  { return t.say("Spillet ble startet", "The game was started") }
func (t Text) GameChanged() string  { return t.say("Spillet ble endret", "The game was changed") }
func (t Text) SetupRestored() string {
	return t.say("Spillet ble satt tilbake slik det var", "Earlier settings were restored")
}
func (t Text) RestoreVersion() string {
	return t.say("Gå tilbake til dette", "Go back to this")
}
func (t Text) UndoChange() string { return t.say("Angre denne endringen", "Undo this change") }
func (t Text) Previously() string { return t.say("Før:", "Before:") }

func (t Text) Phone(p tables.Phone) string {
	if p.Name != "" {
		return p.Name
	}
	return t.say("Telefon %d", "Phone %d", p.Number)
}

// RowChange says what a revision did to a row.
func (t Text) RowChange(rev game.Revision, line scoring.Line) string {
	row := Capital(t.theRow(line))
	switch {
	case rev.Kind() == game.Removal:
		return t.say("%s ble fjernet", "%s was removed", row)
	case rev.Moves() && rev.IsRestore():
		return t.say("%s ble flyttet tilbake", "%s was moved back", row)
	case rev.Moves():
		return t.say("%s ble flyttet", "%s was moved", row)
	case rev.IsRestore():
		return t.say("%s ble hentet tilbake", "%s was restored", row)
	case rev.Kind() == game.Correction:
		return t.say("%s ble rettet", "%s was corrected", row)
	case rev.Before != "":
		return t.say("%s ble satt inn", "%s was inserted", row)
	}
	return t.say("%s ble ført", "%s was saved", row)
}

func (t Text) RowUndoneBy(line scoring.Line, phone tables.Phone) string {
	return t.say("%s er fjernet av %s.", "%s was removed by %s.", Capital(t.theRow(line)), t.Phone(phone))
}

// TheNewRules, TheCorrectionOf and TheRemoval follow the word Undo.
func (t Text) TheNewRules() string { return t.say("de nye reglene", "the new rules") }

func (t Text) TheCorrectionOf(line scoring.Line) string {
	return t.say("rettingen av %s", "the correction of %s", t.theRow(line))
}

func (t Text) TheRemoval() string { return t.say("fjerningen", "the removal") }

// Arrow joins a value before and after.
func Arrow(what, before, after string) string {
	return what + "\u00a0" + before + "\u00a0→\u00a0" + after
}

// SetupChanges lists what differs between two setups.
func (t Text) SetupChanges(before, after game.Setup) []string {
	var said []string
	note := func(what, from, to string) {
		if from != to {
			said = append(said, what+": "+from+" → "+to)
		}
	}
	for _, s := range after.Rules.Differences(before.Rules) {
		note(t.RuleName(s.Name), lower(t.RuleValue(s.Name, before.Rules.Values()[s.Name])), lower(t.RuleValue(s.Name, s.Value)))
	}
	for seat, p := range after.Players {
		if seat < len(before.Players) {
			note(t.Seat(seat+1), before.Players[seat].Name, p.Name)
		} else {
			said = append(said, t.Seat(seat+1)+": "+p.Name)
		}
	}
	note(t.say("Første giver", "First dealer"), after.Players[before.FirstDealer].Name, after.Players[after.FirstDealer].Name)
	note(t.DateLabel(), t.Date(before.Day()), t.Date(after.Day()))
	note(t.NoteLabel(), t.Quoted(before.Note), t.Quoted(after.Note))
	note(t.say("Spillet", "The game"), t.stop(before.Stop), t.stop(after.Stop))
	return said
}

func (t Text) stop(stop scoring.Stop) string {
	switch stop {
	case scoring.StopFinished:
		return t.say("avsluttet", "finished")
	case scoring.StopAbandoned:
		return t.say("avbrutt", "abandoned")
	}
	return t.say("pågår", "in progress")
}

func (t Text) Older() string { return t.say("Vis eldre", "Show older") }

func (t Text) RulesChanged() string { return t.say("Reglene ble endret", "The rules were changed") }

func (t Text) SeeTheLog() string { return t.say("Se endringene", "See the changes") }

func (t Text) NameThisPhone() string {
	return t.say("Gi denne telefonen et navn", "Give this phone a name")
}

func (t Text) AsItWasThen() string {
	return t.say("Runder og poeng vises slik de sto den gangen.", "Rounds and points are shown as they stood at the time.")
}

func (t Text) UndoByRemoving() string {
	return t.say("Angre: fjern fra arket", "Undo: take it off the sheet")
}

func (t Text) Renamed(kind tables.Named) string {
	if kind == tables.APhone {
		return t.say("En telefon fikk nytt navn", "A phone was renamed")
	}
	return t.say("En spiller fikk nytt navn", "A player was renamed")
}

// NameChange gives the name before and after.
func (t Text) NameChange(r tables.Rename) string {
	return t.nameOrNone(r.From) + " → " + t.nameOrNone(r.To)
}

func (t Text) nameOrNone(name string) string {
	if name == "" {
		return t.say("uten navn", "no name")
	}
	return t.Quoted(name)
}

func (t Text) EnteredAnewTitle(line scoring.Line) string {
	return t.say("%s er ført på nytt", "%s has been entered again", Capital(t.theRow(line)))
}

func (t Text) EarlierVersion() string {
	return t.say("Den som ble fjernet", "The one that was removed")
}
func (t Text) UseInstead() string { return t.say("Bruk denne i stedet", "Use this one instead") }
func (t Text) BothCount() string {
	return t.say("Begge skal telle", "Both should count")
}
