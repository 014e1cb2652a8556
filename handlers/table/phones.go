//go:build !js

package table

import (
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	views "amerikaner/views/table"
	"amerikaner/views/text"
)

func askToRemovePhone(r web.TableRequest) error {
	page, err := tablePage(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(page.Phones, func(p tables.Phone) bool { return p.ID == r.ID("phone") })
	if i < 0 {
		return game.ErrNotFound
	}
	return r.Show(views.RemovePhone(r.Viewer, page, page.Phones[i]))
}

func (s *server) removePhone(r web.TableRequest) error {
	before, err := s.DB.Recovery(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	if err := s.DB.RemovePhone(r.Ctx(), r.Phone, r.ID("phone")); err != nil {
		return err
	}
	s.Hub.CutOff(r.Phone.TableID)
	if r.ID("phone") == r.Phone.ID {
		return r.Flash(text.TableLeft, paths.Home)
	}
	after, err := s.DB.Recovery(r.Ctx(), r.Phone.TableID)
	switch {
	case err != nil:
		return err
	case r.EarlierRedirect.Location != "":
		return r.RedirectTo(r.EarlierRedirect)
	case before.Key == tables.HasKey && after.Key == tables.KeyCancelled:
		return r.Flash(text.PhoneRemoved, paths.TableRecovery.For(r.Phone.TableID))
	}
	return r.Flash(text.PhoneRemoved, paths.Table.For(r.Phone.TableID))
}

func (s *server) promote(r web.TableRequest) error {
	if err := s.DB.Promote(r.Ctx(), r.Phone.TableID, r.ID("phone")); err != nil {
		return err
	}
	return r.Flash(text.PhonePromoted, paths.Table.For(r.Phone.TableID)+"#phones")
}

func showReview(r web.TableRequest) error {
	page, err := tablePage(r)
	if err != nil {
		return err
	}
	return r.Show(views.ReviewPhones(r.Viewer, page))
}

func (s *server) finishReview(r web.TableRequest) error {
	if err := s.DB.FinishReview(r.Ctx(), r.Phone); err != nil {
		return err
	}
	return r.Flash(text.PhonesReviewed, paths.Home)
}

// ownPhoneUnlessMember lets a guest through only if the phone in the URL is their own.
func ownPhoneUnlessMember(handle func(web.TableRequest) error) func(web.TableRequest) error {
	return func(r web.TableRequest) error {
		if r.FromGuest() && r.ID("phone") != r.Phone.ID {
			return game.MembersOnly
		}
		return handle(r)
	}
}
