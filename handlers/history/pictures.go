//go:build !js

package history

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/history"
	"amerikaner/internal/picture"
	views "amerikaner/views/history"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

func (s *server) drawGame(r web.GameRequest) error {
	return s.sendPicture(r.VisitorRequest, r.Game.Date, views.GamePoster(r.Viewer, r.Game, picture.Legible))
}

// drawWatchedGame draws the picture for a read-only link. A chat app that fetches it for a preview names no language,
// and gets Norwegian.
func (s *server) drawWatchedGame(r web.GameRequest) error {
	if _, chosen := web.ChosenLanguage(r); !chosen && r.Request().Header.Get("Accept-Language") == "" {
		r.Viewer.Text = text.Norwegian
	}
	return s.drawGame(r)
}

func (s *server) drawPeriod(r web.TableRequest, f ui.Figures) error {
	day := history.TonightAt(r.Viewer.Now).Name
	if f.Period.Kind == history.AnEvening {
		day = f.Period.Name
	}
	return s.sendPicture(r.VisitorRequest, "standings-"+day, views.PeriodPoster(r.Viewer, f, picture.Legible))
}

func (s *server) drawReview(r web.TableRequest, f ui.Figures) error {
	return s.sendPicture(r.VisitorRequest, "review-"+history.TonightAt(r.Viewer.Now).Name, views.ReviewPoster(r.Viewer, f, picture.Legible))
}

func (s *server) drawTournament(r web.TournamentRequest) error {
	name := "tournament-" + cmp.Or(r.Tournament.Evening(), r.Viewer.Today())
	return s.sendPicture(r.VisitorRequest, name, views.TournamentPoster(r.Viewer, r.Tournament, picture.Legible))
}

func (s *server) sendPicture(r web.VisitorRequest, name string, poster views.Poster) error {
	png, err := s.drawInTurn(r, poster)
	if err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": "amerikaner-" + name + ".png"}))
	return r.Blob(http.StatusOK, "image/png", png)
}

// drawInTurn waits until few enough pictures are being drawn. The next can start before this one is sent, so a slow
// phone holds nobody up.
func (s *server) drawInTurn(r web.VisitorRequest, poster views.Poster) ([]byte, error) {
	select {
	case s.drawing <- struct{}{}:
		defer func() { <-s.drawing }()
	case <-r.Ctx().Done():
		return nil, r.Ctx().Err()
	}
	var png bytes.Buffer
	err := picture.Draw(&png, poster)
	return png.Bytes(), err
}
