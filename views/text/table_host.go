package text

import (
	"strconv"
	"strings"
)

func (t Text) StartTitle() string { return t.say("Start en gjeng", "Start a table") }
func (t Text) StartTable() string { return t.say("Start gjengen", "Start the table") }

func (t Text) StartHint() string {
	return t.say("Du er invitert til å føre poeng her. Gjengen får sine egne spill og sin egen stilling, som ingen andre gjenger ser.",
		"You are invited to keep score here. Your table gets its own games and standings, which no other table can see.")
}

func (t Text) OnlyOneStarts() string {
	return t.say("Bare én av dere skal starte gjengen. De andre får en invitasjon derfra.", "Only one of you starts the table. The others get an invite from that one.")
}

func (t Text) YouHaveATable() string {
	return t.say("Du er allerede med i en gjeng her, og trenger ikke denne lenken igjen.", "You are already at a table here, and do not need this link again.")
}

func (t Text) OpenTable(name string) string { return t.say("Gå til %s", "Go to %s", name) }

func (t Text) StartLinkNeeded() string {
	return t.say("Her må du ha en startlenke for å lage en ny gjeng. Spør den som satte opp appen.",
		"You need a start link to make a new table here. Ask whoever runs the server for one.")
}

func (t Text) DeadStartLink() string {
	return t.say("Lenken er byttet ut, eller det mangler en bit. Be den som satte opp appen, om en ny.",
		"The link has been replaced, or is incomplete. Ask whoever runs the server for a new one.")
}

func (t Text) DeadHostLink() string {
	return t.say("Lenken er byttet ut, eller det mangler en bit. Kommandoen «amerikaner tables» på serveren viser den riktige.",
		"The link has been replaced, or is incomplete. The command “amerikaner tables” on the server prints the right one.")
}

func (t Text) HostTitle() string      { return t.say("Serveren", "The server") }
func (t Text) FreeDisk() string       { return t.say("Ledig plass", "Free disk") }
func (t Text) Certificate() string    { return t.say("Sertifikat", "Certificate") }
func (t Text) Version() string        { return t.say("Versjon", "Version") }
func (t Text) NoneYet() string        { return t.say("Ingen ennå", "None yet") }
func (t Text) TurnedOff() string      { return t.say("Slått av", "Turned off") }
func (t Text) LastGoodBackup() string { return t.say("Siste gode sikkerhetskopi", "Last good backup") }
func (t Text) DownloadBackup() string {
	return t.say("Last ned en sikkerhetskopi", "Download a backup")
}
func (t Text) StartLinkHeading() string { return t.say("Inviter en ny gjeng", "Invite a new table") }
func (t Text) HostedTables() string     { return t.say("Gjengene", "The tables") }
func (t Text) NoTablesYet() string      { return t.say("Ingen gjenger ennå.", "There are no tables yet.") }
func (t Text) GiveWayIn() string        { return t.say("Gi dem en vei inn", "Give them a way back in") }
func (t Text) WayInTitle() string       { return t.say("En vei inn", "A way back in") }

func (t Text) BackupFailing() string {
	return t.say("Appen får ikke tatt kopi.", "The backup is failing.")
}
func (t Text) CertificateFailing() string {
	return t.say("Sertifikatet må ses til.", "The certificate needs seeing to.")
}

func (t Text) NoOwnCertificate() string {
	return t.say("Appen har ikke eget sertifikat", "The app has none of its own")
}

func (t Text) ValidUntil(date string) string { return t.say("Gyldig til %s", "Valid until %s", date) }
func (t Text) LastGameOn(date string) string { return t.say("Siste spill %s", "Last game %s", date) }

func (t Text) OnlyOneDisk() string {
	return t.say("Kopiene ligger på samme disk som spillene. Last ned en iblant, eller bruk --backup-dir.",
		"The backups are on the same disk as the games. Download one now and then, or use --backup-dir.")
}

func (t Text) BackupHoldsAll() string {
	return t.say("Den har alt fra alle gjengene, så pass godt på den", "It holds everything from every table, so keep it safe")
}

func (t Text) HostLinkWarning() string {
	return t.say("Del ikke adressen til denne siden. Den som har den, kommer inn til alle gjengene.",
		"Keep this page’s address to yourself. Whoever has it can get in to every table.")
}

func (t Text) StartLinkHint(closed bool) string {
	if closed {
		return t.say("Send denne startlenken til en familie. Uten den kan ingen fremmede lagre noe her.",
			"Send this start link to a family. Without it, no stranger can store anything here.")
	}
	return t.say("Alle som når serveren, kan lage en gjeng, også uten denne startlenken.",
		"Anyone who reaches the server can make a table, even without this start link.")
}

func (t Text) GiveWayInHint() string {
	return t.say("Har de mistet alle telefonene og reservenøkkelen? Du får en lenke å sende dem, og gjengen får beskjed om det.",
		"Have they lost every phone and their recovery key? You get a link to send them, and the table is told of it.")
}

func (t Text) WayInHint() string {
	return t.say("Send denne til en du vet hører til gjengen. Den gjør telefonen til medlem.",
		"Send this to someone who you know belongs to the table. It makes their phone a member.")
}

// Bytes writes a size in the largest unit that fits, with one decimal below ten.
func (t Text) Bytes(bytes int64) string {
	size, unit := float64(bytes)/1000, "kB"
	for _, larger := range []string{"MB", "GB", "TB"} {
		if size >= 1000 {
			size, unit = size/1000, larger
		}
	}
	decimals := 0
	if size < 10 {
		decimals = 1
	}
	return strings.Replace(strconv.FormatFloat(size, 'f', decimals, 64), ".", t.say(",", "."), 1) + "\u00a0" + unit
}

func (t Text) SizeOfQuota(size, quota int64) string {
	return t.say("%s av %s", "%s of %s", t.Bytes(size), t.Bytes(quota))
}
