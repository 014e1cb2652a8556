//go:build !js

package sync

import (
	"errors"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	views "amerikaner/views/sync"
	"amerikaner/views/text"
)

func (s *server) showQuestion(r web.TableRequest) error { return s.askNext(r, http.StatusOK, "") }

// askNext shows the oldest question about a game that has waited on a phone.
func (s *server) askNext(r web.TableRequest, status int, problem string) error {
	question, err := s.DB.NextQuestion(r.Ctx(), r.Phone)
	switch {
	case errors.Is(err, game.ErrNotFound):
		return web.Render(r, status, views.NoQuestion(r.Viewer, problem))
	case err != nil:
		return err
	}
	return web.Render(r, status, views.Question(r.Viewer, r.Phone.TableID, question, problem))
}

func (s *server) answerQuestion(r web.TableRequest) error {
	answer := r.Form().Get("answer")
	if answer != "yes" && answer != "no" {
		return s.askNext(r, http.StatusUnprocessableEntity, r.Viewer.ChooseFirst())
	}
	err := s.DB.AnswerQuestion(r.Ctx(), r.Sender(), forms.ParseID(r.Form().Get("question")), r.Form().Get("mark"), answer == "yes")
	switch {
	case errors.Is(err, game.ErrConflict):
		return s.askNext(r, http.StatusConflict, r.Viewer.QuestionChanged())
	case err != nil:
		return err
	}
	open, err := s.DB.OpenQuestions(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	if open > 0 {
		return r.Flash(text.SheetChosen, paths.TableQuestions.For(r.Phone.TableID))
	}
	return r.Flash(text.SheetChosen, paths.Home)
}
