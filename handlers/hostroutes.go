//go:build !js

package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// addHostRoutes lists the routes that only the server answers.
func (s *host) addHostRoutes() {
	s.get("/healthz", health)
	s.get("/static/:version/*", serveAsset)
	s.get("/sw.js", serveWorker)
	s.router.POST("/copy", s.visit(s.updateCopy)) // too large for readForm

	s.get("/games/:id/share", s.atGame(s.showShare))
	s.post("/games/:id/share", s.atGame(membersOnly(s.replaceGamesLink)))
	s.get("/games/:id/result.png", s.atGame(s.drawGame))
	s.get("/watch/:secret", s.watching(s.showBoard))
	s.get("/watch/:secret/result.png", s.watching(s.drawWatchedGame))
	s.get("/tv/:secret", s.watchingTable(s.showTablesBoard))
	s.get("/join", s.visit(showPasteLink))
	s.post("/join", s.visit(s.followPastedLink))
	s.get("/join/:secret", s.visit(s.askToJoin))
	s.post("/join/:secret", s.visit(s.join))

	s.router.GET("/games/:id/events", s.atGame(s.admitGamesStream))
	s.router.GET("/watch/:secret/events", s.watching(s.admitGamesStream))
	s.router.GET("/tv/:secret/events", s.watchingTable(s.admitStream))

	s.post("/tables", s.visit(s.addTable))
	s.post("/tables/:table/invite", s.atTable(membersOnly(s.replaceTablesLink)))
	s.get("/tables/:table/phones", s.atTable(membersOnly(s.showReview)))
	s.post("/tables/:table/phones", s.atTable(membersOnly(s.finishReview)))
	s.get("/tables/:table/phones/:phone/remove", s.atTable(ownPhoneUnlessMember(s.askToRemovePhone)))
	s.post("/tables/:table/phones/:phone/remove", s.atTable(ownPhoneUnlessMember(s.removePhone)))
	s.post("/tables/:table/phones/:phone/promote", s.atTable(membersOnly(s.promote)))
	s.get("/tables/:table/delete", s.atTable(membersOnly(s.askToDeleteTable)))
	s.post("/tables/:table/delete", s.atTable(membersOnly(s.deleteTable)))

	s.get("/tables/:table/questions", s.atTable(membersOnly(s.showQuestion)))
	s.post("/tables/:table/questions", s.atTable(membersOnly(s.answerQuestion)))

	s.post("/games/:id/delete", s.atGame(membersOnly(s.binGame)))
	s.post("/tables/:table/bin", s.atTable(membersOnly(s.bringBack)))
	s.get("/tables/:table/damaged", s.atTable(s.showDamaged))
	s.post("/tables/:table/damaged", s.atTable(membersOnly(s.eraseDamaged)))
	s.get("/tables/:table/bin/empty", s.atTable(membersOnly(s.askToEmptyBin)))
	s.post("/tables/:table/bin/empty", s.atTable(membersOnly(s.emptyBin)))

	s.addExports(workbook)
	s.get("/import", s.atShownTable(s.showImport))
	s.router.POST("/import", s.atShownTable(membersOnly(s.uploadFile))) // too large for readForm
	s.get("/import/:upload", s.atUpload(s.showPreview))
	s.post("/import/:upload", s.atUpload(s.confirmImport))
	s.get("/results/new", s.atShownTable(membersOnly(s.newResult)))
	s.post("/results", s.atShownTable(membersOnly(s.addResult)))

	s.get("/stats/result.png", s.atShownTable(s.withFigures(s.drawPeriod)))

	s.get("/seasons/new", s.atShownTable(membersOnly(s.newSeason)))
	s.post("/seasons", s.atShownTable(membersOnly(s.addSeason)))
	s.get("/seasons/:season/edit", s.atSeason(membersOnly(s.withSeason(showSeasonSettings))))
	s.post("/seasons/:season/edit", s.atSeason(membersOnly(s.withSeason(s.editSeason))))
	s.get("/seasons/:season/delete", s.atSeason(membersOnly(s.withSeason(askToDeleteSeason))))
	s.post("/seasons/:season/delete", s.atSeason(membersOnly(s.deleteSeason)))
	s.post("/seasons/:season/games", s.atSeason(membersOnly(s.countGame)))

	s.get("/players/:player/merge", s.atPlayer(membersOnly(s.askToMerge)))
	s.get("/players/:player/edit", s.atPlayer(membersOnly(s.showPlayerSettings)))
	s.post("/players/:player/edit", s.atPlayer(membersOnly(s.editPlayer)))
	s.get("/players/:player/delete", s.atPlayer(membersOnly(s.askToDeletePlayer)))
	s.post("/players/:player/delete", s.atPlayer(membersOnly(s.deletePlayer)))
}

func health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
