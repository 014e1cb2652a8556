//go:build !js

package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/views"
	"amerikaner/views/text"
)

// pastedLink finds a secret, and the game that an invite may name, in whatever was pasted around them.
var pastedLink = regexp.MustCompile(`(?i)\b([A-Z2-7]{26})\b(?:\?game=([a-z0-9]+))?`)

var pastedBoard = regexp.MustCompile(`(?i)/tv/[a-z-]+`)

func (s *host) link(r request, secret, path string) views.Link {
	return views.Link{URL: s.origin(r) + path, ForCamera: s.phoneOrigin(r) + path, Secret: secret}
}

// tablesLinks has those to join lead on to a game, if one is named. A guest gets no invite.
func (s *host) tablesLinks(r tableRequest, table tables.Table, gameID string) (views.Links, error) {
	guestSecret, err := s.store.GuestInvite(r.ctx(), table.ID)
	if err != nil {
		return views.Links{}, err
	}
	boardSecret, err := s.store.BoardSecret(r.ctx(), table.ID)
	if err != nil {
		return views.Links{}, err
	}
	links := views.Links{
		Guest: s.link(r.request, guestSecret, views.InviteURL(guestSecret, gameID)),
		Board: s.link(r.request, boardSecret, views.BoardURL(boardSecret)),
	}
	if !r.fromGuest() {
		links.Invite = s.link(r.request, table.Invite, views.InviteURL(table.Invite, gameID))
	}
	return links, nil
}

func (s *host) gamesLinks(r gameRequest) (views.Links, error) {
	table, err := s.tableOf(r.tableRequest)
	if err != nil {
		return views.Links{}, err
	}
	links, err := s.tablesLinks(r.tableRequest, table, r.game.ID)
	links.Watch = s.link(r.request, r.game.Watch, views.WatchURL(r.game.Watch))
	return links, err
}

func (s *host) showShare(r gameRequest) error {
	links, err := s.gamesLinks(r)
	if err != nil {
		return err
	}
	return r.show(views.ShareLinks(r.viewer, r.game, links))
}

func (s *host) replaceGamesLink(r gameRequest) error {
	links, err := s.gamesLinks(r)
	if err != nil {
		return err
	}
	return s.replaceLink(r.tableRequest, links, views.GameURL(r.game.ID, "share"))
}

func (s *host) replaceTablesLink(r tableRequest) error {
	table, err := s.tableOf(r)
	if err != nil {
		return err
	}
	links, err := s.tablesLinks(r, table, "")
	if err != nil {
		return err
	}
	return s.replaceLink(r, links, views.TableURL(r.phone.TableID))
}

// replaceLink replaces the link that the form showed, and so not its successor. A form that does not say
// which it showed means the current one.
func (s *host) replaceLink(r tableRequest, current views.Links, back string) error {
	link := current.Invite
	switch r.form().Get("link") {
	case "guest":
		link = current.Guest
	case "board":
		link = current.Board
	case "watch":
		link = current.Watch
	}
	if err := s.store.ReplaceLink(r.ctx(), r.phone.TableID, cmp.Or(r.form().Get("secret"), link.Secret)); err != nil {
		return err
	}
	s.hub.cutOff(r.phone.TableID)
	return r.confirm(text.LinkReplaced, back)
}

// linkFailed answers a link that could not be looked up. One that was replaced looks just like one that never was.
func (s *host) linkFailed(r request, cause error, advice string) error {
	if err := s.countWrongLink(r, cause); !errors.Is(err, game.ErrNotFound) {
		return err
	}
	return render(r, http.StatusNotFound, views.DeadLink(r.viewer, advice))
}

func showPasteLink(r request) error { return r.show(views.PasteLink(r.viewer, views.Form{})) }

// followPastedLink lets an app on the home screen, which has its own cookies and no address bar, open a link.
func (s *host) followPastedLink(r request) error {
	page, err := s.pageOfLink(r.ctx(), r.form().Get("link"))
	if err == nil {
		return r.seeOther(page)
	}
	err = s.countWrongLink(r, err)
	if errors.Is(err, game.ErrNotFound) {
		err = tables.BadLink
	}
	return r.refuse(err, nil, func(form views.Form) templ.Component { return views.PasteLink(r.viewer, form) })
}

// pageOfLink finds the invite or the board that a pasted link leads to, or ErrNotFound.
func (s *host) pageOfLink(ctx context.Context, pasted string) (string, error) {
	if match := pastedBoard.FindString(pasted); match != "" {
		secret := tables.BoardSecretIn(match[len("/tv/"):])
		_, err := s.store.BoardsTable(ctx, secret)
		return views.BoardURL(secret), err
	}
	match := pastedLink.FindStringSubmatch(pasted)
	if match == nil {
		return "", game.ErrNotFound
	}
	secret, gameID := strings.ToUpper(match[1]), match[2]
	if _, err := s.store.Invitation(ctx, secret); err == nil {
		return views.InviteURL(secret, gameID), nil
	}
	_, err := s.store.WatchedGame(ctx, secret)
	return views.WatchURL(secret), err
}

func (s *host) joinPage(r request, invited tables.Invitation, form views.Form) templ.Component {
	link := s.link(r, invited.Table.Invite, views.InviteURL(invited.Table.Invite, form.Get("game")))
	r.viewer.InChats = views.NamelessPreview(r.viewer)
	return views.JoinPage(r.viewer, invited, link, form)
}

// askToJoin changes nothing, so that a chat app's preview of the link joins nobody.
func (s *host) askToJoin(r request) error {
	invited, err := s.store.Invitation(r.ctx(), r.Param("secret"))
	if err != nil {
		return s.linkFailed(r, err, r.viewer.DeadInvite())
	}
	form := views.Form{Values: url.Values{"game": {r.QueryParam("game")}}}
	if phone, err := s.store.PhoneFor(r.ctx(), r.device, invited.Table.ID); err == nil {
		form.Set("name", phone.Name)
		invited.Guest = invited.Guest && phone.Guest // a member stays one
	}
	return r.show(s.joinPage(r, invited, form))
}

func (s *host) join(r request) error {
	invited, err := s.store.Invitation(r.ctx(), r.Param("secret"))
	if err != nil {
		return s.linkFailed(r, err, r.viewer.DeadInvite())
	}
	if err := s.store.Join(r.ctx(), r.device, r.Param("secret"), tables.Tidy(r.form().Get("name"))); err != nil {
		return r.refuse(err, nil, func(form views.Form) templ.Component { return s.joinPage(r, invited, form) })
	}
	s.hub.notify(invited.Table.ID)
	if g, _, err := s.findGame(r.ctx(), r.device, r.form().Get("game")); err == nil {
		return r.confirm(text.TableJoined, views.GameURL(g.ID))
	}
	return r.confirm(text.TableJoined, "/")
}
