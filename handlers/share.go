package handlers

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"amerikaner/internal/game"
	"amerikaner/views"
)

// pastedLink finds a secret, and the game that an invite may name, in whatever was pasted around them.
var pastedLink = regexp.MustCompile(`(?i)\b([A-Z2-7]{26})\b(?:\?game=([a-z0-9]+))?`)

func (s *Server) link(r request, path string) views.Link {
	return views.Link{URL: s.origin(r) + path, ForCamera: s.phoneOrigin(r) + path}
}

func (s *Server) showShare(r gameRequest) error {
	table, err := s.store.Table(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	invite := s.link(r.request, views.InviteURL(table.Invite, r.game.ID))
	watch := s.link(r.request, views.WatchURL(r.game.Watch))
	return r.show(views.Share(r.viewer, r.game, invite, watch))
}

func (s *Server) replaceLink(r gameRequest) (err error) {
	if r.form().Get("link") == "watch" {
		err = s.store.ReplaceWatch(r.ctx(), r.game.TableID, r.game.ID)
		s.hub.cutOff(r.game.TableID)
	} else {
		err = s.store.ReplaceInvite(r.ctx(), r.game.TableID)
	}
	if err != nil {
		return err
	}
	return r.seeOther(views.GameURL(r.game.ID, "share"))
}

func showBoard(r gameRequest) error { return r.show(views.Board(r.viewer, r.game)) }

func showPasteLink(r request) error { return r.show(views.PasteLink(r.viewer, views.Form{})) }

// followPastedLink lets an app on the home screen, which has its own cookies and no address bar, open a link.
func (s *Server) followPastedLink(r request) error {
	page, err := s.pageOfLink(r.ctx(), r.form().Get("link"))
	if err == nil {
		return r.seeOther(page)
	}
	err = s.countWrongLink(r, err)
	if errors.Is(err, game.ErrNotFound) {
		err = game.Refusal{Cause: game.BadLink}
	}
	return r.refuse(err, nil, func(form views.Form) templ.Component { return views.PasteLink(r.viewer, form) })
}

// pageOfLink finds the invite or the board that a pasted link leads to, or ErrNotFound.
func (s *Server) pageOfLink(ctx context.Context, pasted string) (string, error) {
	match := pastedLink.FindStringSubmatch(pasted)
	if match == nil {
		return "", game.ErrNotFound
	}
	secret, gameID := strings.ToUpper(match[1]), match[2]
	if _, err := s.store.InvitedTable(ctx, secret); err == nil {
		return views.InviteURL(secret, gameID), nil
	}
	_, err := s.store.WatchedGame(ctx, secret)
	return views.WatchURL(secret), err
}

// askToJoin changes nothing, so that a chat app's preview of the link joins nobody.
func (s *Server) askToJoin(r request) error {
	table, err := s.store.InvitedTable(r.ctx(), r.Param("secret"))
	if err != nil {
		return s.countWrongLink(r, err)
	}
	form := views.Form{Values: url.Values{"game": {r.QueryParam("game")}}}
	if phone, err := s.store.PhoneAt(r.ctx(), r.device, table.ID); err == nil {
		form.Set("name", phone.Name)
	}
	return r.show(views.Join(r.viewer, table, form))
}

func (s *Server) join(r request) error {
	table, err := s.store.InvitedTable(r.ctx(), r.Param("secret"))
	if err != nil {
		return s.countWrongLink(r, err)
	}
	if err := s.store.Join(r.ctx(), r.device, table.Invite, game.Tidy(r.form().Get("name"))); err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component { return views.Join(r.viewer, table, form) })
	}
	s.hub.notify(table.ID)
	if g, _, err := s.store.Game(r.ctx(), r.device, r.form().Get("game")); err == nil {
		return r.seeOther(views.GameURL(g.ID))
	}
	return r.seeOther("/")
}
