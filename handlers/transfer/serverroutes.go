//go:build !js

package transfer

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/internal/xlsx"
)

const importing = "import"

// server has the handlers that need the database itself.
type server struct {
	*web.Server
	uploads *uploadCache
}

// AddServerRoutes lists the routes that only the server answers.
func AddServerRoutes(base *web.Server) {
	s := &server{Server: base, uploads: newUploadCache()}
	s.Get(paths.GameExport+".xlsx", s.AtGame(workbook.exportGame))
	s.Get(paths.Export+".xlsx", s.AtShownTable(web.OneAtATime(exporting, workbook.exportTable)))
	s.Get(paths.Import, s.AtShownTable(showImport))
	s.PostLarge(paths.Import, s.AtShownTable(web.MembersOnly(web.OneAtATime(importing, s.uploadFile))))
	s.Get(paths.Upload, s.atUpload(s.showPreview))
	s.Post(paths.Upload, s.atUpload(s.confirmImport))
	s.Get(paths.NewResult, s.AtShownTable(web.MembersOnly(s.newResult)))
	s.Post(paths.Results, s.AtShownTable(web.MembersOnly(web.OneAtATime(importing, s.addResult))))
}

var workbook = spreadsheetFormat{".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", xlsx.Write}
