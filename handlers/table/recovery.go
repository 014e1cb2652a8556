//go:build !js

package table

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"net/http"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	views "amerikaner/views/table"
	"amerikaner/views/text"
)

// keyLength is that of every other secret from rand.Text, which has 128 bits of chance.
const keyLength = 26

func (s *server) askForKey(r web.TableRequest) error { return s.keyForm(r, http.StatusOK, "") }

func (s *server) keyForm(r web.TableRequest, status int, problem string) error {
	recovery, err := s.DB.Recovery(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	return web.Render(r, status, views.AskForKey(r.Viewer, r.Phone.TableID, recovery, rand.Text(), problem))
}

// makeKey answers with the key itself and not a redirect, since only its hash is stored.
func (s *server) makeKey(r web.TableRequest) error {
	table, err := r.Table()
	if err != nil {
		return err
	}
	key := s.keyFor(r)
	err = s.DB.SetRecoveryKey(r.Ctx(), r.Phone, key, r.Form().Get("version"))
	if errors.Is(err, game.ErrConflict) {
		return s.keyForm(r, http.StatusConflict, r.Viewer.KeyChangedMeanwhile())
	}
	if err != nil {
		return err
	}
	r.Response().Header().Set("Cache-Control", "no-store")
	return r.Show(views.KeyCard(r.Viewer, table, r.Link(key, paths.Invite(key, ""))))
}

// keyFor works out the key from the form's random seed, which is stored nowhere. So a double tap or a reload shows the
// same key again, and does not cancel the one that has just been printed.
func (s *server) keyFor(r web.TableRequest) string {
	seed := cmp.Or(r.Form().Get("seed"), rand.Text())
	mac := hmac.New(sha256.New, s.DB.CookieKey())
	_, _ = fmt.Fprintln(mac, "recovery key", r.Phone.ID, r.Form().Get("version"), seed)
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:keyLength]
}

func (s *server) declineKey(r web.TableRequest) error {
	if err := s.DB.DeclineRecoveryKey(r.Ctx(), r.Phone.TableID); err != nil {
		return err
	}
	return r.Flash(text.KeyDeclined, paths.AtTable(paths.Home, r.Phone.TableID))
}
