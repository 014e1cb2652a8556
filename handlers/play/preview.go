package play

import (
	"net/http"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	views "amerikaner/views/play"
)

// previewOf sets a changed game beside the request's. It also reports whether the form confirms that very preview.
func previewOf(r web.GameRequest, after game.Game) (preview views.Preview, isConfirmed bool) {
	seen := r.Form().Get(forms.ConfirmedField)
	isConfirmed = seen == forms.Changes(r.Game)
	return views.Preview{Now: r.Game.Score(), After: after.Score(), Outdated: seen != "" && !isConfirmed}, isConfirmed
}

// askToConfirm shows a preview's page. That is a conflict if the player has confirmed an earlier one.
func askToConfirm(r web.GameRequest, preview views.Preview, page templ.Component) error {
	if preview.Outdated {
		return web.Render(r, http.StatusConflict, page)
	}
	return r.Show(page)
}
