package handlers

import (
	"errors"
	"maps"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/db"
	"amerikaner/scoring"
	"amerikaner/views"
)

// position is the row that the URL names.
func (r gameRequest) position() (int, error) {
	position, err := strconv.Atoi(r.Param("position"))
	if err != nil || position < 1 || position > len(r.game.Rows) {
		return 0, db.ErrNotFound
	}
	return position, nil
}

func showRow(r gameRequest) error {
	position, err := r.position()
	if err != nil {
		return err
	}
	return r.show(views.Row(r.viewer, r.game, position))
}

func showCorrection(r gameRequest) error {
	position, err := r.position()
	if err != nil {
		return err
	}
	return r.show(views.Correction(r.viewer, r.game, position, views.CorrectionForm(r.game.Rows[position-1])))
}

func showInsert(r gameRequest) error {
	form := views.NewRowForm(r.game, nil)
	if before := r.QueryParam("before"); before != "" {
		form.Set("before", before)
	}
	return r.show(views.Insert(r.viewer, r.game, form))
}

func showAdjustment(r gameRequest) error {
	form := views.NewRowForm(r.game, nil)
	form.Set("contract", string(scoring.Adjustment))
	return r.show(views.Insert(r.viewer, r.game, form))
}

// target is the revision that a form says it writes, as yet with no content.
func (r gameRequest) target() db.Revision {
	return db.Revision{Key: r.form().Get("row"), Number: r.number("revision"), Before: r.form().Get("before")}
}

func (s *Server) saveRound(r gameRequest) error {
	rev := r.target()
	round, err := parseRound(r.form(), r.game.Rules, len(r.game.Players))
	if err == nil {
		rev.Round = &round
		err = s.store.Save(r.ctx(), r.phone, r.game, rev)
	}
	if err != nil {
		return s.refuseRound(r, rev, err)
	}
	return r.backToGame()
}

func (s *Server) refuseRound(r gameRequest, rev db.Revision, cause error) (err error) {
	// Another phone may have saved since the request began, and that is what the answer must show.
	if r.game, _, err = s.store.Game(r.ctx(), r.device, r.game.ID); err != nil {
		return err
	}
	if errors.Is(cause, db.ErrConflict) {
		return render(r, http.StatusConflict, views.Conflict(r.viewer, r.game, rev))
	}
	return r.refuse(cause, r.game.Names(), func(form views.Form) templ.Component {
		over := r.game.Sheet().Over()
		if position := r.game.Position(rev.Key); position > 0 && rev.Number > 1 {
			return views.Correction(r.viewer, r.game, position, form)
		}
		if rev.Number != 1 {
			return views.NotDone(r.viewer, r.game, http.StatusConflict, r.viewer.RowIsGone())
		}
		if db.IsRoundKey(rev.Key) && !over && r.viewer.Fragment {
			return views.Refused(r.viewer, r.game, form)
		}
		if db.IsRoundKey(rev.Key) && !over {
			return r.screen(form, views.Afterwards{})
		}
		if over && (db.IsRoundKey(rev.Key) || rev.Before == "") { // there is no next round, so offer to insert it
			maps.Copy(form.Values, views.NewRowForm(r.game, nil).Values)
		}
		return views.Insert(r.viewer, r.game, form)
	})
}

// withdrawRound answers a phone's outbox. A round that cannot be read cannot have been saved either.
func (s *Server) withdrawRound(r gameRequest) error {
	if round, unreadable := parseRound(r.form(), r.game.Rules, len(r.game.Players)); unreadable == nil {
		rev := r.target()
		rev.Round = &round
		keyUsed, err := s.store.Withdraw(r.ctx(), r.phone, r.game, rev)
		if err != nil {
			return err
		}
		r.Response().Header().Set("Amerikaner-Withdrawn", strconv.FormatBool(keyUsed))
	}
	return r.NoContent(http.StatusNoContent)
}

func (s *Server) saveOpenBid(r gameRequest) error {
	var bid *scoring.Round
	if round, err := parseContract(r.form(), r.game.Rules); err == nil && round.Kind.HasBidder() {
		bid = &round
	}
	if err := s.store.SetOpenBid(r.ctx(), r.game, r.form().Get("row"), bid); err != nil {
		return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component { return r.screen(form, views.Afterwards{}) })
	}
	return r.backToGame()
}

func (s *Server) removeRow(r gameRequest) error { return s.save(r, r.target()) }

// restore writes an earlier version of a row, or of the setup, as the newest.
func (s *Server) restore(r gameRequest) error {
	rev, version := r.target(), r.number("version")
	versions := r.game.Versions(rev.Key)
	if version < 1 || version > len(versions) {
		return db.ErrNotFound
	}
	rev.Round, rev.Setup, rev.Restores = versions[version-1].Round, versions[version-1].Setup, version
	return s.save(r, rev)
}

// save answers a form that is a single button, and so has no input to keep.
func (s *Server) save(r gameRequest, rev db.Revision) error {
	if err := s.store.Save(r.ctx(), r.phone, r.game, rev); err != nil {
		return r.refuse(err, r.game.Names(), func(views.Form) templ.Component {
			return views.NotDone(r.viewer, r.game, statusOf(err), r.viewer.Refusal(err, r.game.Names()))
		})
	}
	return r.backToGame()
}
