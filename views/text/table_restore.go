package text

func (t Text) ReviewPhones() string { return t.say("Se over telefonene", "Look over the phones") }

func (t Text) RestoredNotice() string {
	return t.say("Spillene er hentet fra en sikkerhetskopi, og alle lenkene er nye. Hører alle telefonene til gjengen?",
		"The games have been restored from a backup, and every link is new. Are the right phones at the table?")
}

func (t Text) LookOver() string { return t.say("Se over", "Check") }

func (t Text) ReviewPhonesHint() string {
	return t.say("En telefon dere har fjernet, kan ha kommet tilbake. Fjern dem som ikke skal være her.",
		"A phone that you had removed may have come back with the backup. Remove any that should not be here.")
}

func (t Text) AllPhonesBelong() string { return t.say("Alle skal være her", "They all belong here") }
