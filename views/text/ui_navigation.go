package text

import "amerikaner/scoring"

func (t Text) MainMenu() string      { return t.say("Hovedmeny", "Main menu") }
func (t Text) PlayTab() string       { return t.say("Spill", "Play") }
func (t Text) TableTab() string      { return t.say("Gjengen", "Our table") }
func (t Text) GoOn() string          { return t.say("Fortsett", "Continue") }
func (t Text) AlsoPlaying() string   { return t.say("Også i gang", "Also in progress") }
func (t Text) YouAreHere() string    { return t.say("Du er her nå", "You are here") }
func (t Text) InviteOthers() string  { return t.say("Få med de andre", "Bring the others in") }
func (t Text) MoreOnTheGame() string { return t.say("Mer om spillet", "More on the game") }
func (t Text) EndOrDelete() string   { return t.say("Avslutt eller slett", "End or delete") }

func (t Text) DealerIs(name string) string { return t.say("%s gir", "%s deals", name) }

func (t Text) MoreHint() string {
	return t.say("Hva om, utskrift, filer", "What if, printing, files")
}

func (t Text) FixHint() string {
	return t.say("Glemt runde, dato, husregler", "A forgotten round, the date, house rules")
}

// WonWith is the heading of a finished game in a list.
func (t Text) WonWith(sheet scoring.Sheet, names []string) string {
	if !sheet.Finished() {
		return t.State(sheet.End)
	}
	return t.Won(sheet.End, names) + " · " + t.Points(sheet.Totals[sheet.Winners[0]])
}

func (t Text) HowToPlayLink() string { return t.say("Slik spiller dere", "How to play") }
