package text

import (
	"strings"

	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

func (t Text) ColourLabel() string { return t.say("Farge", "Colour") }

// ColourName names one of the players' colours. It is empty for any other number.
func (t Text) ColourName(colour int) string {
	if !tables.IsColour(colour) {
		return ""
	}
	return strings.Fields(t.say("Blå Oransje Lilla Turkis Rosa Oliven Rød Grå Marineblå Brun Magenta Grønn",
		"Blue Orange Purple Teal Pink Olive Red Grey Navy Brown Magenta Green"))[colour-1]
}

func (t Text) ColourHint() string {
	return t.say("Fargen følger spilleren fra spill til spill. Velger du en farge som er tatt, bytter de to farge.",
		"The colour follows the player from game to game. Pick someone else’s, and the two swap.")
}

func (t Text) NoSuchColour() string {
	return t.say("Den fargen finnes ikke. Velg en av fargene under.", "There is no such colour. Pick one of those below.")
}

func (t Text) DeletePlayer() string { return t.say("Slett spilleren", "Delete the player") }

func (t Text) DeletePlayerQuestion(name string) string {
	return t.say("Slette %s?", "Delete %s?", name)
}

func (t Text) DeletePlayerHint(name string) string {
	return t.say("%s er ikke med i noen spill, og blir borte fra listene. Navnet blir stående under «Hvem endret hva?».",
		"%s is in no game, and will go from the lists. Where a game’s changes have the name, it stays.", name)
}

// WhyNotDeleted says why a player cannot be deleted. Played is whether their game is in the history or only in the bin.
func (t Text) WhyNotDeleted(name string, played history.Presence) string {
	if played == history.InBin {
		return t.say("%s er med i et spill i papirkurven, og kan ikke slettes. Tømmer du papirkurven, forsvinner spillet for godt.",
			"%s is in a game in the bin, and cannot be deleted. Emptying the bin erases that game for good.", name)
	}
	return t.say("%s er med i minst ett spill, og kan derfor ikke slettes.", "%s is in at least one game, and so cannot be deleted.", name)
}

func (t Text) PlayerIsGone() string {
	return t.say("Denne spilleren er slettet, eller slått sammen med en annen.", "This player has been deleted, or merged with another.")
}
