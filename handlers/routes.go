package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// addRoutes lists every route. The wrapper around a handler decides who gets in: see access.go,
// and guests.go for what a guest may do. For names, that depends on whose they are: see Server.rename.
func (s *Server) addRoutes() {
	s.router.Pre(forgiveTyping)
	s.router.Use(recoverPanics(), secureHeaders, refuseCrossOrigin(s.options.BaseURL))
	reading := []string{http.MethodGet, http.MethodHead}
	get := func(path string, h echo.HandlerFunc) { s.router.Match(reading, path, h) }
	post := func(path string, h echo.HandlerFunc) { s.router.POST(path, h, readForm) }

	get("/healthz", health)
	get("/static/:version/*", serveAsset)
	get("/sw.js", serveWorker)

	get("/rules", s.openOrAtNamedTable(showRulebook))
	get("/rules/calculator", s.open(showCalculator))
	get("/rules/judge", s.open(showJudge))

	get("/", s.atShownTable(s.home))
	post("/language", s.visit(s.switchLanguage))
	get("/games/new", s.atShownTable(s.newGame))
	post("/games", s.atShownTable(s.startGame))

	get("/games/:id", s.atGame(s.showGame))
	s.router.POST("/games/:id/push", s.atGameEvenIfBinned(s.receivePush)) // too large for readForm
	get("/games/:id/compare", s.atGameEvenIfBinned(s.showComparison))
	post("/games/:id/compare", s.atGameEvenIfBinned(s.answerComparison))
	get("/games/:id/mend", s.atGameEvenIfBinned(s.showMend))
	post("/games/:id/mend", s.atGameEvenIfBinned(s.mend))
	get("/games/:id/unfinished", s.atGame(showUnfinished))
	post("/games/:id/withdraw", s.atGame(withdrawing(s.withdrawRound)))
	post("/games/:id/bid", s.atGame(scoringOn(s.saveOpenBid)))
	post("/games/:id/rounds", s.atGame(savingRow(s.saveRound)))
	get("/games/:id/rounds/:position", s.atGame(showRow))
	get("/games/:id/rounds/:position/edit", s.atGame(changingRow(s.showCorrection)))
	get("/games/:id/insert", s.atGame(inserting(showInsert)))
	get("/games/:id/adjust", s.atGame(correcting(showAdjustment)))
	post("/games/:id/remove", s.atGame(changingRow(s.removeRow)))
	post("/games/:id/restore", s.atGame(changingRow(s.restore)))
	post("/games/:id/rematch", s.atGame(s.rematch))

	get("/games/:id/players/:seat", s.atGame(showAccount))
	get("/games/:id/changes", s.atGame(s.showChanges))
	post("/games/:id/undo-rename", s.atGame(s.undoRename))
	get("/games/:id/end", s.atGame(s.showEnd))
	get("/games/:id/what-if", s.atGame(showWhatIf))
	get("/games/:id/judge", s.atGame(showGameJudge))
	get("/games/:id/rules", s.atGame(showGameRulebook))

	get("/games/:id/menu", s.atGame(showMenu))
	get("/games/:id/lineup", s.atGame(reseating(s.showLineup)))
	post("/games/:id/lineup", s.atGame(reseating(s.saveLineup)))
	get("/games/:id/seats", s.atGame(correcting(s.showSeats)))
	post("/games/:id/seats", s.atGame(correcting(s.saveSeats)))
	get("/games/:id/details", s.atGame(correcting(detailsForm.show)))
	post("/games/:id/details", s.atGame(correcting(s.saveDetails)))
	get("/games/:id/house-rules", s.atGame(correcting(houseRulesForm.show)))
	post("/games/:id/house-rules", s.atGame(correcting(s.saveHouseRules)))
	post("/games/:id/stop", s.atGame(correcting(s.stopGame)))

	get("/games/:id/share", s.atGame(s.showShare))
	post("/games/:id/share", s.atGame(membersOnly(s.replaceGamesLink)))
	get("/games/:id/result.png", s.atGame(s.drawGame))
	get("/watch/:secret", s.watching(s.showBoard))
	get("/watch/:secret/result.png", s.watching(s.drawWatchedGame))
	get("/tv/:secret", s.watchingTable(s.showTablesBoard))
	get("/join", s.visit(showPasteLink))
	post("/join", s.visit(s.followPastedLink))
	get("/join/:secret", s.visit(s.askToJoin))
	post("/join/:secret", s.visit(s.join))

	s.router.GET("/games/:id/events", s.atGame(s.admitGamesStream))
	s.router.GET("/watch/:secret/events", s.watching(s.admitGamesStream))
	s.router.GET("/tv/:secret/events", s.watchingTable(s.admitStream))

	get("/table", s.atShownTable(goToTable))
	get("/tables", s.visit(s.showTables))
	post("/tables", s.visit(s.addTable))
	get("/tables/:table", s.atTable(s.showTable))
	post("/tables/:table", s.atTable(s.saveNames))
	post("/tables/:table/choose", s.atTable(s.chooseTable))
	post("/tables/:table/invite", s.atTable(membersOnly(s.replaceTablesLink)))
	get("/tables/:table/phones/:phone/remove", s.atTable(ownPhoneUnlessMember(s.askToRemovePhone)))
	post("/tables/:table/phones/:phone/remove", s.atTable(ownPhoneUnlessMember(s.removePhone)))
	post("/tables/:table/phones/:phone/promote", s.atTable(membersOnly(s.promote)))
	get("/tables/:table/delete", s.atTable(membersOnly(s.askToDeleteTable)))
	post("/tables/:table/delete", s.atTable(membersOnly(s.deleteTable)))

	get("/history", s.atShownTable(s.showHistory))
	post("/games/:id/delete", s.atGame(membersOnly(s.binGame)))
	get("/tables/:table/bin", s.atTable(s.showBin))
	post("/tables/:table/bin", s.atTable(membersOnly(s.bringBack)))
	get("/tables/:table/bin/empty", s.atTable(membersOnly(s.askToEmptyBin)))
	post("/tables/:table/bin/empty", s.atTable(membersOnly(s.emptyBin)))

	get("/games/:id/export", s.atGame(showExport))
	get("/games/:id/print", s.atGame(showPrintout))
	get("/blank-sheet", s.atShownTable(s.showBlankSheet))
	for _, format := range []string{".json", ".csv", ".xlsx"} {
		get("/games/:id/export"+format, s.atGame(exportGame))
		get("/export"+format, s.atShownTable(s.exportTable))
	}
	get("/import", s.atShownTable(s.showImport))
	s.router.POST("/import", s.atShownTable(membersOnly(s.uploadFile))) // too large for readForm
	get("/import/:upload", s.atUpload(s.showPreview))
	post("/import/:upload", s.atUpload(s.confirmImport))
	get("/results/new", s.atShownTable(membersOnly(s.newResult)))
	post("/results", s.atShownTable(membersOnly(s.addResult)))

	get("/stats", s.atShownTable(s.showLookBack))
	get("/stats/pairs", s.atShownTable(s.withFigures(showPartnerships)))
	get("/stats/records", s.atShownTable(s.withFigures(showRecords)))
	get("/stats/award", s.atShownTable(s.withFigures(showAward)))
	get("/stats/result.png", s.atShownTable(s.withFigures(s.drawPeriod)))

	get("/seasons", s.atShownTable(s.showPeriods))
	get("/seasons/new", s.atShownTable(membersOnly(s.newSeason)))
	post("/seasons", s.atShownTable(membersOnly(s.addSeason)))
	get("/seasons/:season", s.atSeason(s.showLookBack))
	get("/seasons/:season/edit", s.atSeason(membersOnly(s.withSeason(showSeasonSettings))))
	post("/seasons/:season/edit", s.atSeason(membersOnly(s.withSeason(s.editSeason))))
	get("/seasons/:season/delete", s.atSeason(membersOnly(s.withSeason(askToDeleteSeason))))
	post("/seasons/:season/delete", s.atSeason(membersOnly(s.deleteSeason)))
	get("/seasons/:season/games", s.atSeason(s.withSeason(s.showSeasonsGames)))
	post("/seasons/:season/games", s.atSeason(membersOnly(s.countGame)))

	get("/players", s.atShownTable(s.showPlayers))
	get("/players/:player", s.atPlayer(s.showProfile))
	get("/players/:player/sums", s.atPlayer(s.withFigures(showSums)))
	get("/players/:player/merge", s.atPlayer(membersOnly(s.askToMerge)))
	get("/players/:player/edit", s.atPlayer(membersOnly(s.showPlayerSettings)))
	post("/players/:player/edit", s.atPlayer(membersOnly(s.editPlayer)))
	get("/players/:player/delete", s.atPlayer(membersOnly(s.askToDeletePlayer)))
	post("/players/:player/delete", s.atPlayer(membersOnly(s.deletePlayer)))
}

func health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
