//go:build !js

package handlers

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

func (s *host) askToRemovePhone(r tableRequest) error {
	page, err := s.tablePage(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(page.Phones, func(p tables.Phone) bool { return p.ID == r.id("phone") })
	if i < 0 {
		return game.ErrNotFound
	}
	return r.show(views.RemovePhone(r.viewer, page, page.Phones[i]))
}

func (s *host) removePhone(r tableRequest) error {
	if err := s.store.RemovePhone(r.ctx(), r.phone, r.id("phone")); err != nil {
		return err
	}
	s.hub.cutOff(r.phone.TableID)
	if r.id("phone") == r.phone.ID {
		return r.confirm(text.TableLeft, "/")
	}
	return r.confirm(text.PhoneRemoved, views.TableURL(r.phone.TableID))
}

func (s *host) promote(r tableRequest) error {
	if err := s.store.Promote(r.ctx(), r.phone.TableID, r.id("phone")); err != nil {
		return err
	}
	return r.confirm(text.PhonePromoted, views.TableURL(r.phone.TableID)+"#phones")
}

func (s *host) askedToReview(r tableRequest) (bool, error) {
	return s.store.AskedToReview(r.ctx(), r.phone)
}

func (s *host) showReview(r tableRequest) error {
	page, err := s.tablePage(r)
	if err != nil {
		return err
	}
	return r.show(views.ReviewPhones(r.viewer, page))
}

func (s *host) finishReview(r tableRequest) error {
	if err := s.store.FinishReview(r.ctx(), r.phone); err != nil {
		return err
	}
	return r.confirm(text.PhonesReviewed, "/")
}
