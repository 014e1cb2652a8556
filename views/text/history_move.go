package text

import (
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

func (t Text) AskNewTable() string { return t.say("Ny gjeng?", "A new table?") }

func (t Text) NobodyKnown(names []string) string {
	return t.say("%s har ikke spilt med denne gjengen før. Hvor hører spillet hjemme?",
		"%s have not played at this table before. Where does the game belong?", t.List(names))
}

func (t Text) AtNewTable() string { return t.say("Hos en ny gjeng", "At a new table") }

func (t Text) AtNewTableHint() string {
	return t.say("Dere får egen historikk og egen stilling.", "You get a history and standings of your own.")
}

func (t Text) AtTableNamed(table tables.Table) string {
	return t.say("Hos %s", "With %s", t.TableName(table))
}

// WhoIsKnownThere says which of a game's players a table has already.
func (t Text) WhoIsKnownThere(known []string) string {
	if len(known) == 0 {
		return t.say("Alle blir nye spillere der.", "Everyone becomes a new player there.")
	}
	return t.say("Der fra før: %s", "There already: %s", t.List(known))
}

func (t Text) NewTableNeedsSignal() string {
	return t.say("Du må ha dekning for å lage en ny gjeng. Start spillet nå, og flytt det fra menyen siden.",
		"A new table needs a signal. Start the game now, and move it later from its menu.")
}

func (t Text) MoveGame() string { return t.say("Flytt til en annen gjeng", "Move to another table") }

func (t Text) AskWhereTo() string {
	return t.say("Hvor hører spillet hjemme?", "Where does the game belong?")
}

func (t Text) WhatAMoveDoes() string {
	return t.say("Spillet får nye lenker, så du må dele det på nytt. Det gamle arket havner i papirkurven her. Har noen ført runder uten dekning, bør du vente til de er sendt.",
		"The game gets new links, so share it again. The old sheet goes in the bin here. If someone has entered rounds with no signal, wait until those have been sent.")
}

func (t Text) moveRefusal(r refusal.Error) string {
	switch r.Code {
	case tables.NoOtherTable:
		return t.say("Velg en annen gjeng som du er med i.", "Choose another of your tables.")
	case tables.MovesDisputed:
		return t.say("To telefoner har ført spillet forskjellig. Velg hva som stemmer før du flytter det.",
			"Two phones have different sheets for this game. Choose between them before you move it.")
	case tables.MovesHeat:
		return t.say("Spillet teller i en turnering, og kan ikke flyttes alene.", "The game counts in a tournament, and cannot be moved by itself.")
	case tables.HasOtherVersion:
		return t.say("Den gjengen har dette spillet fra før, og har endret det. Slett det der først, hvis det er dette arket som stemmer.",
			"That table has this game already, and has changed it. Delete it there first, if this sheet is the right one.")
	}
	return ""
}
