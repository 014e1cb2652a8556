//go:build !js

package table

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// pastedLink finds a secret, and the game that an invite may name, in whatever was pasted around them.
var pastedLink = regexp.MustCompile(`(?i)\b([A-Z2-7]{26})\b(?:\?game=([a-z0-9]+))?`)

var pastedBoard = regexp.MustCompile(`(?i)/tv/[a-z-]+`)

// pastePage is a page with a form for a link or a key.
type pastePage func(ui.Viewer, ui.Form) templ.Component

func askForLink(page pastePage) func(web.VisitorRequest) error {
	return func(r web.VisitorRequest) error { return r.Show(page(r.Viewer, ui.Form{})) }
}

// followLink opens a link that was pasted or a key that was typed. An app on the home screen needs it, since that has
// its own cookies and no address bar.
func (s *server) followLink(page pastePage, ifWrong error) func(web.VisitorRequest) error {
	return func(r web.VisitorRequest) error {
		address, err := s.pageOfLink(r.Ctx(), r.Form().Get("link"))
		if err == nil {
			return r.SeeOther(address)
		}
		err = s.CountWrongLink(r, err)
		if errors.Is(err, game.ErrNotFound) {
			err = ifWrong
		}
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return page(r.Viewer, form) })
	}
}

// pageOfLink finds the page that a link or a recovery key leads to, or ErrNotFound.
func (s *server) pageOfLink(ctx context.Context, pasted string) (string, error) {
	pasted = strings.Replace(pasted, string(s.Base)+"/", "/", 1) // a base path such as /tv is not a board's address
	if match := pastedBoard.FindString(pasted); match != "" {
		secret := tables.BoardSecretIn(match[len("/tv/"):])
		_, err := s.DB.BoardsTable(ctx, secret)
		return paths.BoardOf(secret), err
	}
	secret, gameID := tables.KeyIn(pasted), ""
	if match := pastedLink.FindStringSubmatch(pasted); match != nil {
		secret, gameID = strings.ToUpper(match[1]), match[2]
	}
	if s.IsStartLink(secret) {
		return paths.Start.For(secret), nil
	}
	if _, err := s.DB.Invitation(ctx, secret); err == nil {
		return paths.Invite(secret, gameID), nil
	}
	_, err := s.DB.WatchedGame(ctx, secret)
	return paths.Watch.For(secret), err
}
