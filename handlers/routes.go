package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// addRoutes lists every route. The wrapper around a handler decides who gets in: see request.go.
func (s *Server) addRoutes() {
	s.router.Use(recoverPanics(), secureHeaders, refuseCrossOrigin(s.options.BaseURL))
	reading := []string{http.MethodGet, http.MethodHead}
	get := func(path string, h echo.HandlerFunc) { s.router.Match(reading, path, h) }
	post := func(path string, h echo.HandlerFunc) { s.router.POST(path, h, readForm) }

	get("/healthz", health)
	get("/static/:version/*", serveAsset)
	get("/sw.js", serveWorker)

	get("/rules", s.open(showRulebook))
	get("/rules/calculator", s.open(showCalculator))
	get("/rules/judge", s.open(showJudge))

	get("/", s.atCurrentTable(s.home))
	post("/language", s.visit(s.switchLanguage))
	get("/games/new", s.atCurrentTable(s.newGame))
	post("/games", s.atCurrentTable(s.startGame))

	get("/games/:id", s.atGame(s.showGame))
	post("/games/:id/withdraw", s.atGame(s.withdrawRound))
	post("/games/:id/bid", s.atGame(s.saveOpenBid))
	post("/games/:id/rounds", s.atGame(s.saveRound))
	get("/games/:id/rounds/:position", s.atGame(showRow))
	get("/games/:id/rounds/:position/edit", s.atGame(showCorrection))
	get("/games/:id/insert", s.atGame(showInsert))
	get("/games/:id/adjust", s.atGame(showAdjustment))
	post("/games/:id/remove", s.atGame(s.removeRow))
	post("/games/:id/restore", s.atGame(s.restore))
	post("/games/:id/rematch", s.atGame(s.rematch))

	get("/games/:id/players/:seat", s.atGame(showAccount))
	get("/games/:id/changes", s.atGame(showChanges))
	get("/games/:id/end", s.atGame(s.showEnd))
	get("/games/:id/what-if", s.atGame(showWhatIf))
	get("/games/:id/judge", s.atGame(showGameJudge))
	get("/games/:id/rules", s.atGame(showGameRulebook))

	get("/games/:id/menu", s.atGame(showMenu))
	get("/games/:id/seats", s.atGame(s.showSeats))
	post("/games/:id/seats", s.atGame(s.saveSeat))
	get("/games/:id/details", s.atGame(showDetails))
	post("/games/:id/details", s.atGame(s.saveDetails))
	get("/games/:id/house-rules", s.atGame(showHouseRules))
	post("/games/:id/house-rules", s.atGame(s.saveHouseRules))
	post("/games/:id/stop", s.atGame(s.stopGame))

	get("/games/:id/share", s.atGame(s.showShare))
	post("/games/:id/share", s.atGame(s.replaceLink))
	get("/watch/:secret", s.watching(showBoard))
	get("/join", s.visit(showPasteLink))
	post("/join", s.visit(s.followPastedLink))
	get("/join/:secret", s.visit(s.askToJoin))
	post("/join/:secret", s.visit(s.join))

	s.router.GET("/games/:id/events", s.atGame(s.admitStream))
	s.router.GET("/watch/:secret/events", s.watching(s.admitStream))

	get("/tables", s.visit(s.showTables))
	post("/tables", s.visit(s.addTable))
	get("/tables/:table", s.atTable(s.showTable))
	post("/tables/:table", s.atTable(s.saveNames))
	post("/tables/:table/choose", s.atTable(s.chooseTable))
	post("/tables/:table/invite", s.atTable(s.replaceInvite))
	get("/tables/:table/phones/:phone/remove", s.atTable(s.askToRemovePhone))
	post("/tables/:table/phones/:phone/remove", s.atTable(s.removePhone))
	get("/tables/:table/delete", s.atTable(s.askToDeleteTable))
	post("/tables/:table/delete", s.atTable(s.deleteTable))

	get("/history", s.atCurrentTable(s.showHistory))
	post("/games/:id/delete", s.atGame(s.binGame))
	get("/tables/:table/bin", s.atTable(s.showBin))
	post("/tables/:table/bin", s.atTable(s.bringBack))
	get("/tables/:table/bin/empty", s.atTable(s.askToEmptyBin))
	post("/tables/:table/bin/empty", s.atTable(s.emptyBin))

	get("/games/:id/export", s.atGame(showExport))
	get("/games/:id/print", s.atGame(showPrintout))
	get("/blank-sheet", s.atCurrentTable(s.showBlankSheet))
	for _, format := range []string{".json", ".csv", ".xlsx"} {
		get("/games/:id/export"+format, s.atGame(exportGame))
		get("/export"+format, s.atCurrentTable(s.exportTable))
	}
	get("/import", s.atCurrentTable(showImport))
	s.router.POST("/import", s.atCurrentTable(s.uploads.inTurn(s.uploadFile))) // too large for readForm
	get("/import/:upload", s.atCurrentTable(s.uploads.inTurn(s.showPreview)))
	post("/import/:upload", s.atCurrentTable(s.uploads.inTurn(s.confirmImport)))

	get("/stats", s.atCurrentTable(s.showLeaderboard))
	get("/stats/pairs", s.atCurrentTable(s.showPartnerships))
	get("/stats/records", s.atCurrentTable(s.showRecords))
	get("/players", s.atCurrentTable(s.showPlayers))
	get("/players/:player", s.atCurrentTable(s.showProfile))
	get("/players/:player/merge", s.atCurrentTable(s.askToMerge))
	get("/players/:player/edit", s.atCurrentTable(s.editPlayer))
	post("/players/:player/edit", s.atCurrentTable(s.editPlayer))
}

func health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
