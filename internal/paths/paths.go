// Package paths has every address of the app. A route and the links to it use the same constant, so a search for
// that name finds both. Those that docs/interface.md lists are promised to users.
package paths

// Addresses with no parameter, by room.
const (
	Home     = "/"
	Language = "/language"
	Health   = "/healthz"
	Worker   = "/sw.js"

	NewGame = "/games/new"
	Games   = "/games"

	Rules      = "/rules"
	Calculator = "/rules/calculator"
	Judge      = "/rules/judge"

	History          = "/history"
	Hands            = "/hands"
	Standings        = "/stats"
	Pairs            = "/stats/pairs"
	Records          = "/stats/records"
	Versus           = "/stats/versus"
	Review           = "/stats/review"
	ReviewPicture    = "/stats/review.png"
	StandingsPicture = "/stats/result.png"
	Seasons          = "/seasons"
	NewSeason        = "/seasons/new"
	Players          = "/players"

	Tournaments   = "/tournaments"
	NewTournament = "/tournaments/new"

	CurrentTable = "/table"
	Tables       = "/tables"
	PasteLink    = "/join"
	Recover      = "/recover"

	Import     = "/import"
	NewResult  = "/results/new"
	Results    = "/results"
	BlankSheet = "/blank-sheet"
	// Export and GameExport become downloads with a file's extension after them.
	Export = "/export"

	Copy          = "/copy"
	Unsent        = "/unsent"
	UnsentExport  = "/unsent/export.json"
	UnsentSend    = "/unsent/send"
	UnsentDiscard = "/unsent/discard"
)

// Addresses under a game.
const (
	Game           Pattern = "/games/:id"
	GameMenu       Pattern = "/games/:id/menu"
	GameBid        Pattern = "/games/:id/bid"
	GameCheck      Pattern = "/games/:id/check"
	GameRounds     Pattern = "/games/:id/rounds"
	GameInsert     Pattern = "/games/:id/insert"
	GameAdjust     Pattern = "/games/:id/adjust"
	GameRemove     Pattern = "/games/:id/remove"
	GameRestore    Pattern = "/games/:id/restore"
	GameRematch    Pattern = "/games/:id/rematch"
	GameAgain      Pattern = "/games/:id/again"
	GameLineup     Pattern = "/games/:id/lineup"
	GameSeats      Pattern = "/games/:id/seats"
	GameDetails    Pattern = "/games/:id/details"
	GameHouseRules Pattern = "/games/:id/house-rules"
	GameStop       Pattern = "/games/:id/stop"
	GameTotals     Pattern = "/games/:id/totals"
	Row            Pattern = "/games/:id/rounds/:position"
	RowEdit        Pattern = "/games/:id/rounds/:position/edit"
	GameAccount    Pattern = "/games/:id/players/:seat"
	GameChanges    Pattern = "/games/:id/changes"
	GameUndoRename Pattern = "/games/:id/undo-rename"
	GameEnd        Pattern = "/games/:id/end"
	GameWhatIf     Pattern = "/games/:id/what-if"
	GameJudge      Pattern = "/games/:id/judge"
	GameRules      Pattern = "/games/:id/rules"
	GameDelete     Pattern = "/games/:id/delete"
	GameMove       Pattern = "/games/:id/move"
	GameShare      Pattern = "/games/:id/share"
	GameExport     Pattern = "/games/:id/export"
	GamePrint      Pattern = "/games/:id/print"
	GamePush       Pattern = "/games/:id/push"
	GameCompare    Pattern = "/games/:id/compare"
	GameUnfinished Pattern = "/games/:id/unfinished"
	GameEvents     Pattern = "/games/:id/events"
	GameFix        Pattern = "/games/:id/fix"
	GamePicture    Pattern = "/games/:id/result.png"
)

// Addresses under a table.
const (
	Table          Pattern = "/tables/:table"
	TableChoose    Pattern = "/tables/:table/choose"
	TableInvite    Pattern = "/tables/:table/invite"
	TableDelete    Pattern = "/tables/:table/delete"
	TablePhones    Pattern = "/tables/:table/phones"
	TableRecovery  Pattern = "/tables/:table/recovery"
	TableNoKey     Pattern = "/tables/:table/recovery/decline"
	TableBin       Pattern = "/tables/:table/bin"
	TableDamaged   Pattern = "/tables/:table/damaged"
	TableQuestions Pattern = "/tables/:table/questions"
	TableEmptyBin  Pattern = "/tables/:table/bin/empty"
	PhoneRemove    Pattern = "/tables/:table/phones/:phone/remove"
	PhonePromote   Pattern = "/tables/:table/phones/:phone/promote"
)

// Addresses under a tournament.
const (
	Tournament        Pattern = "/tournaments/:tournament"
	TournamentEvents  Pattern = "/tournaments/:tournament/events"
	TournamentDraw    Pattern = "/tournaments/:tournament/draw"
	TournamentSeating Pattern = "/tournaments/:tournament/seating"
	TournamentSwap    Pattern = "/tournaments/:tournament/swap"
	TournamentMe      Pattern = "/tournaments/:tournament/me"
	TournamentEnd     Pattern = "/tournaments/:tournament/end"
	TournamentResume  Pattern = "/tournaments/:tournament/resume"
	TournamentEdit    Pattern = "/tournaments/:tournament/edit"
	TournamentDelete  Pattern = "/tournaments/:tournament/delete"
	TournamentShare   Pattern = "/tournaments/:tournament/share"
	TournamentPrint   Pattern = "/tournaments/:tournament/print"
	TournamentPicture Pattern = "/tournaments/:tournament/result.png"
	TournamentJoin    Pattern = "/tournaments/:tournament/join/:secret"
)

// Addresses under the server's own links.
const (
	Start         Pattern = "/start/:secret"
	Host          Pattern = "/host/:secret"
	HostStartLink Pattern = "/host/:secret/start-link"
	HostWayIn     Pattern = "/host/:secret/tables/:table"
	HostBackup    Pattern = "/host/:secret/backup.db"
)

// Other addresses with a parameter.
const (
	Player       Pattern = "/players/:player"
	PlayerSums   Pattern = "/players/:player/sums"
	PlayerEdit   Pattern = "/players/:player/edit"
	PlayerMerge  Pattern = "/players/:player/merge"
	PlayerDelete Pattern = "/players/:player/delete"
	Season       Pattern = "/seasons/:season"
	SeasonGames  Pattern = "/seasons/:season/games"
	SeasonEdit   Pattern = "/seasons/:season/edit"
	SeasonDelete Pattern = "/seasons/:season/delete"
	Join         Pattern = "/join/:secret"
	Watch        Pattern = "/watch/:secret"
	WatchPicture Pattern = "/watch/:secret/result.png"
	WatchEvents  Pattern = "/watch/:secret/events"
	Board        Pattern = "/tv/:secret"
	BoardEvents  Pattern = "/tv/:secret/events"
	Upload       Pattern = "/import/:upload"
	Static       Pattern = "/static/:version/*"
)
