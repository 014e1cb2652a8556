//go:build !js

package handlers

import (
	"bytes"
	"mime"
	"net/http"

	"amerikaner/internal/history"
	"amerikaner/internal/picture"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) drawGame(r gameRequest) error {
	return s.sendPicture(r.request, r.game.Date, views.GamePoster(r.viewer, r.game, picture.Legible))
}

// drawWatchedGame speaks Norwegian to a chat's server, which names no language.
func (s *host) drawWatchedGame(r gameRequest) error {
	if _, chosen := chosenLanguage(r); !chosen && r.Request().Header.Get("Accept-Language") == "" {
		r.viewer.Text = text.Norwegian
	}
	return s.drawGame(r)
}

func (s *host) drawPeriod(r tableRequest, f views.Figures) error {
	day := history.TonightAt(r.viewer.Now).Name
	if f.Period.Kind == history.AnEvening {
		day = f.Period.Name
	}
	return s.sendPicture(r.request, "standings-"+day, views.PeriodPoster(r.viewer, f, picture.Legible))
}

func (s *host) sendPicture(r request, name string, poster views.Poster) error {
	png, err := s.drawInTurn(r, poster)
	if err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": "amerikaner-" + name + ".png"}))
	return r.Blob(http.StatusOK, "image/png", png)
}

// drawInTurn gives up its turn before the picture is sent, so that a slow phone holds nobody up.
func (s *host) drawInTurn(r request, poster views.Poster) ([]byte, error) {
	select {
	case s.drawing <- struct{}{}:
		defer func() { <-s.drawing }()
	case <-r.ctx().Done():
		return nil, r.ctx().Err()
	}
	var png bytes.Buffer
	err := picture.Draw(&png, poster)
	return png.Bytes(), err
}
