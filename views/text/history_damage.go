package text

func (t Text) DamagedTitle() string   { return t.say("Skadde spill", "Damaged games") }
func (t Text) NoDamagedGames() string { return t.say("Ingen spill er skadet.", "No game is damaged.") }
func (t Text) WhatCanWeDo() string    { return t.say("Hva nå?", "What now?") }

func (t Text) GamesAreDamaged(count int) string {
	if count == 1 {
		return t.say("Ett spill er skadet, og er ikke regnet med.", "One game is damaged, and has been left out.")
	}
	return t.say("%d spill er skadet, og er ikke regnet med.", "%d games are damaged, and have been left out.", count)
}

func (t Text) GameIsDamaged() string {
	return t.say("Dette spillet er skadet på serveren, og kan ikke åpnes. De andre spillene virker som før.",
		"This game is damaged on the server, and cannot be opened. The other games work as before.")
}

func (t Text) DamagedHint() string {
	return t.say("Et skadet spill kan ikke åpnes, og mangler i historikk, statistikk og nedlastede filer. Den som satte opp appen, kan hente det fra en sikkerhetskopi, som en fil. Når dere har filen, sletter dere spillet her og importerer den.",
		"A damaged game cannot be opened, and is missing from the history, the standings and downloaded files. Whoever runs the server can get it from a backup, as a file. Once you have the file, erase the game here and import it.")
}
