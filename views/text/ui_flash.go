package text

// Flash names a flash message. Its value goes in a cookie.
type Flash string

// The flash messages.
const (
	LinkReplaced      Flash = "link_replaced"
	GamesImported     Flash = "games_imported"
	NamesSaved        Flash = "names_saved"
	RenameUndone      Flash = "rename_undone"
	SeatsSaved        Flash = "seats_saved"
	DetailsSaved      Flash = "details_saved"
	RulesSaved        Flash = "rules_saved"
	SetupRestored     Flash = "setup_restored"
	SheetChosen       Flash = "sheet_chosen"
	GameSplit         Flash = "game_split"
	GameLeftInBin     Flash = "game_left_in_bin"
	GameBinned        Flash = "game_binned"
	GameBroughtBack   Flash = "game_brought_back"
	GameMoved         Flash = "game_moved"
	BinEmptied        Flash = "bin_emptied"
	BinLeftAlone      Flash = "bin_left_alone"
	DamagedErased     Flash = "damaged_erased"
	PlayerRenamed     Flash = "player_renamed"
	PlayerColoured    Flash = "player_coloured"
	ColoursSwapped    Flash = "colours_swapped"
	PlayerRetired     Flash = "player_retired"
	PlayerUnretired   Flash = "player_unretired"
	PlayersMerged     Flash = "players_merged"
	PlayerDeleted     Flash = "player_deleted"
	TableAdded        Flash = "table_added"
	TableChosen       Flash = "table_chosen"
	TableJoined       Flash = "table_joined"
	TableLeft         Flash = "table_left"
	TableDeleted      Flash = "table_deleted"
	PhoneRemoved      Flash = "phone_removed"
	PhonePromoted     Flash = "phone_promoted"
	PhonesReviewed    Flash = "phones_reviewed"
	KeyDeclined       Flash = "key_declined"
	SeasonAdded       Flash = "season_added"
	SeasonSaved       Flash = "season_saved"
	SeasonDeleted     Flash = "season_deleted"
	SeasonsImported   Flash = "seasons_imported"
	RestImported      Flash = "rest_imported"
	TournamentSaved   Flash = "tournament_saved"
	TournamentDeleted Flash = "tournament_deleted"
	PeopleSwapped     Flash = "people_swapped"
	GameLeftOut       Flash = "game_left_out"
	GameCounted       Flash = "game_counted"
)

// Confirmation returns the words of a flash message, or "" for an unknown one. Number is how many were imported.
func (t Text) Confirmation(flash Flash, number int) string {
	switch flash {
	case LinkReplaced:
		return t.say("Nå har dere en ny lenke. Den gamle virker ikke lenger.", "A new link has been made. The old one no longer works.")
	case GamesImported:
		if number == 0 {
			return t.say("Ingenting ble importert. Gjengen har disse spillene fra før.", "Nothing was imported. The table has these games already.")
		}
		return t.say("%s er importert.", "%s imported.", t.Games(number))
	case NamesSaved:
		return t.say("Navnene er lagret.", "The names have been saved.")
	case RenameUndone:
		return t.say("Navnet er endret tilbake.", "The name has been changed back.")
	case SeatsSaved:
		return t.say("Spillerne er lagret. Det gjelder fra første runde.", "The players have been saved. That applies from the first round.")
	case DetailsSaved:
		return t.say("Dato og notat er lagret.", "The date and the note have been saved.")
	case RulesSaved:
		return t.say("Husreglene er lagret, og gjelder hele spillet.", "The house rules have been saved, and hold for the whole game.")
	case SetupRestored:
		return t.say("Endringen er angret.", "The change has been undone.")
	case SheetChosen:
		return t.say("Valget er lagret.", "The choice has been saved.")
	case GameSplit:
		return t.say("Nå er arkene to spill.", "Both sheets have been kept, each as its own game.")
	case GameLeftInBin:
		return t.say("Spillet blir liggende i papirkurven.", "The game stays in the bin.")
	case GameBinned:
		return t.say("Spillet er lagt i papirkurven.", "The game has been moved to the bin.")
	case GameBroughtBack:
		return t.say("Spillet er hentet tilbake.", "The game has been brought back.")
	case GameMoved:
		return t.say("Spillet er flyttet.", "The game has been moved.")
	case BinEmptied:
		return t.say("Papirkurven er tømt.", "The bin has been emptied.")
	case BinLeftAlone:
		return t.say("Noen endret papirkurven i mellomtiden, så ingenting er slettet.", "Someone changed the bin in the meantime, so nothing has been erased.")
	case DamagedErased:
		return t.say("Det skadde spillet er slettet.", "The damaged game has been erased.")
	case PlayerRenamed:
		return t.say("Navnet er lagret, og gjelder i alle spill.", "The name has been saved, and holds in every game.")
	case PlayerColoured:
		return t.say("Fargen er lagret.", "The colour has been saved.")
	case ColoursSwapped:
		return t.say("Fargen er lagret. En annen hadde den, så de to har byttet farge.", "The colour has been saved. Someone else had it, so the two have swapped.")
	case PlayerRetired:
		return t.say("Spilleren foreslås ikke lenger i nye spill.", "The player is no longer offered for new games.")
	case PlayerUnretired:
		return t.say("Spilleren foreslås i nye spill igjen.", "The player is offered for new games again.")
	case PlayersMerged:
		return t.say("Nå er de to samme spiller.", "The two have been merged into one player.")
	case PlayerDeleted:
		return t.say("Spilleren er slettet.", "The player has been deleted.")
	case TableAdded:
		return t.say("Den nye gjengen er klar.", "The new table is ready.")
	case TableChosen:
		return t.say("Du har byttet gjeng.", "You have switched table.")
	case TableJoined:
		return t.say("Nå er du med i gjengen.", "You have joined the table.")
	case TableLeft:
		return t.say("Du har gått ut av gjengen.", "You have left the table.")
	case TableDeleted:
		return t.say("Gjengen er slettet.", "The table has been deleted.")
	case PhoneRemoved:
		return t.say("Telefonen er fjernet, og alle lenkene er byttet ut.", "The phone has been removed, and every link replaced.")
	case PhonePromoted:
		return t.say("Nå er gjesten medlem.", "The guest is now a member.")
	case PhonesReviewed:
		return t.say("Da er telefonene sjekket.", "The phones have been looked over.")
	case KeyDeclined:
		return t.say("Du kan lage en reservenøkkel senere, under «%s».", "You can make a recovery key later, under “%s”.", t.TableTab())
	case SeasonAdded:
		return t.say("Sesongen er laget.", "The season has been created.")
	case SeasonSaved:
		return t.say("Sesongen er lagret.", "The season has been saved.")
	case SeasonDeleted:
		return t.say("Sesongen er slettet. Spillene står i historikken.", "The season has been deleted. Its games are in the history.")
	case SeasonsImported:
		return t.say("%s er importert.", "%s imported.", t.Seasons(number))
	case RestImported:
		return t.say("Det som var nytt i filen, er importert.", "What was new in the file has been imported.")
	case TournamentSaved:
		return t.say("Turneringen er lagret.", "The tournament has been saved.")
	case TournamentDeleted:
		return t.say("Turneringen er slettet. Spillene står i historikken.", "The tournament has been deleted. Its games are in the history.")
	case PeopleSwapped:
		return t.say("De to har byttet plass.", "The two have changed places.")
	case GameLeftOut:
		return t.say("Spillet er tatt ut av sesongen.", "The game has been left out of the season.")
	case GameCounted:
		return t.say("Spillet teller i sesongen igjen.", "The game counts in the season again.")
	}
	return ""
}
