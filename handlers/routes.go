package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

func (s *Server) get(path string, h echo.HandlerFunc) {
	s.router.Match([]string{http.MethodGet, http.MethodHead}, path, h)
}

func (s *Server) post(path string, h echo.HandlerFunc) { s.router.POST(path, h, readForm) }

// addRoutes lists the routes that a phone can also answer by itself. The others are in hostroutes.go.
// The wrapper around a handler decides who gets in: see access.go, and guests.go for what a guest may do.
// For names, that depends on whose they are: see Server.rename.
func (s *Server) addRoutes() {
	s.get("/rules", s.openOrAtNamedTable(showRulebook))
	s.get("/rules/calculator", s.open(showCalculator))
	s.get("/rules/judge", s.open(showJudge))

	s.get("/", s.atShownTable(s.home))
	s.post("/language", s.visit(s.switchLanguage))
	s.get("/games/new", s.atShownTable(s.newGame))
	s.post("/games", s.atShownTable(s.startGame))

	s.get("/games/:id", s.atGame(s.showGame))
	s.router.POST("/games/:id/push", s.atGameEvenIfBinned(s.receivePush)) // too large for readForm
	s.get("/games/:id/compare", s.atGameEvenIfBinned(s.showComparison))
	s.post("/games/:id/compare", s.atGameEvenIfBinned(s.answerComparison))
	s.get("/games/:id/mend", s.atGameEvenIfBinned(s.showMend))
	s.post("/games/:id/mend", s.atGameEvenIfBinned(s.mend))
	s.get("/games/:id/unfinished", s.atGame(showUnfinished))
	s.post("/games/:id/bid", s.atGame(s.saveOpenBid))
	s.post("/games/:id/rounds", s.atGame(s.saveRound))
	s.get("/games/:id/rounds/:position", s.atGame(showRow))
	s.get("/games/:id/rounds/:position/edit", s.atGame(changingRow(s.showCorrection)))
	s.get("/games/:id/insert", s.atGame(inserting(showInsert)))
	s.get("/games/:id/adjust", s.atGame(correcting(showAdjustment)))
	s.post("/games/:id/remove", s.atGame(s.removeRow))
	s.post("/games/:id/restore", s.atGame(s.restore))
	s.post("/games/:id/rematch", s.atGame(s.rematch))

	s.get("/games/:id/players/:seat", s.atGame(showAccount))
	s.get("/games/:id/changes", s.atGame(s.showChanges))
	s.post("/games/:id/undo-rename", s.atGame(s.undoRename))
	s.get("/games/:id/end", s.atGame(s.showEnd))
	s.get("/games/:id/what-if", s.atGame(showWhatIf))
	s.get("/games/:id/judge", s.atGame(showGameJudge))
	s.get("/games/:id/rules", s.atGame(showGameRulebook))

	s.get("/games/:id/menu", s.atGame(showMenu))
	s.get("/games/:id/lineup", s.atGame(reseating(s.showLineup)))
	s.post("/games/:id/lineup", s.atGame(reseating(s.saveLineup)))
	s.get("/games/:id/seats", s.atGame(correcting(s.showSeats)))
	s.post("/games/:id/seats", s.atGame(correcting(s.saveSeats)))
	s.get("/games/:id/details", s.atGame(correcting(detailsForm.show)))
	s.post("/games/:id/details", s.atGame(s.saveDetails))
	s.get("/games/:id/house-rules", s.atGame(correcting(houseRulesForm.show)))
	s.post("/games/:id/house-rules", s.atGame(s.saveHouseRules))
	s.post("/games/:id/stop", s.atGame(s.stopGame))

	s.get("/table", s.atShownTable(goToTable))
	s.get("/tables", s.visit(s.showTables))
	s.get("/tables/:table", s.atTable(s.showTable))
	s.post("/tables/:table", s.atTable(s.saveNames))
	s.post("/tables/:table/choose", s.atTable(s.chooseTable))

	s.get("/history", s.atShownTable(s.showHistory))
	s.get("/tables/:table/bin", s.atTable(s.showBin))

	s.get("/games/:id/export", s.atGame(showExport))
	s.get("/games/:id/print", s.atGame(showPrintout))
	s.get("/blank-sheet", s.atShownTable(s.showBlankSheet))
	s.addExports(jsonFile)
	s.addExports(csvFile)

	s.get("/stats", s.atShownTable(s.showLookBack))
	s.get("/stats/pairs", s.atShownTable(s.withFigures(showPartnerships)))
	s.get("/stats/records", s.atShownTable(s.withFigures(showRecords)))
	s.get("/stats/award", s.atShownTable(s.withFigures(showAward)))

	s.get("/seasons", s.atShownTable(s.showPeriods))
	s.get("/seasons/:season", s.atSeason(s.showLookBack))
	s.get("/seasons/:season/games", s.atSeason(s.withSeason(s.showSeasonsGames)))

	s.get("/players", s.atShownTable(s.showPlayers))
	s.get("/players/:player", s.atPlayer(s.showProfile))
	s.get("/players/:player/sums", s.atPlayer(s.withFigures(showSums)))
}
