//go:build !js

package handlers

import (
	"errors"
	"net/http"

	"amerikaner/internal/game"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) showQuestion(r tableRequest) error { return s.askNext(r, http.StatusOK, "") }

// askNext shows the oldest question about a game that has waited on a phone.
func (s *host) askNext(r tableRequest, status int, problem string) error {
	question, err := s.store.NextQuestion(r.ctx(), r.phone)
	switch {
	case errors.Is(err, game.ErrNotFound):
		return render(r, status, views.NoQuestion(r.viewer, problem))
	case err != nil:
		return err
	}
	return render(r, status, views.Question(r.viewer, r.phone.TableID, question, problem))
}

func (s *host) answerQuestion(r tableRequest) error {
	answer := r.form().Get("answer")
	if answer != "yes" && answer != "no" {
		return s.askNext(r, http.StatusUnprocessableEntity, r.viewer.ChooseFirst())
	}
	err := s.store.AnswerQuestion(r.ctx(), r.sender(), idIn(r.form().Get("question")), r.form().Get("mark"), answer == "yes")
	switch {
	case errors.Is(err, game.ErrConflict):
		return s.askNext(r, http.StatusConflict, r.viewer.QuestionChanged())
	case err != nil:
		return err
	}
	open, err := s.store.OpenQuestions(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	if open > 0 {
		return r.confirm(text.SheetChosen, views.QuestionsURL(r.phone.TableID))
	}
	return r.confirm(text.SheetChosen, "/")
}
