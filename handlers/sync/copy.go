//go:build !js

package sync

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
	"amerikaner/views/text"
)

// updateCopy receives the games that a phone has played with no signal, and answers with the changes that its offline
// copy lacks. It is one request, so that the phone drops an unsent game only as it gets the server's version.
func (s *server) updateCopy(r web.VisitorRequest) error {
	done, err := r.TakeTurnIfLarge()
	if err != nil {
		return err
	}
	defer done()
	err = web.ParseForm(r, limits.UnsentBytes)
	if errors.Is(err, echo.ErrStatusRequestEntityTooLarge) {
		return errors.Join(err, replica.CopyTooLarge)
	}
	if err != nil {
		return err
	}
	sent, err := forms.DecodeSyncRequest(r.Form(), r.Viewer.Now)
	if err != nil {
		return err
	}
	// Safari now and then leaves the cookies out. The request then looks like one from a new device, and the games
	// would go to the wrong table. This answer sets a cookie, so a phone that has really lost its own gets through next
	// time.
	if len(sent.Unsent)+len(sent.Snapshots) > 0 && !s.CameWithCookie(r) {
		return echo.ErrConflict
	}
	taken, err := s.takeSent(r, sent)
	if err != nil {
		return err
	}
	update, err := s.DB.Changes(r.Ctx(), r.Device, sent.Cursors)
	if err != nil {
		return err
	}
	update.Refused, update.Moved, update.LostChanges = taken.Refused, taken.Moved, taken.LostChanges
	if !update.More { // or they would come last among the changes
		update.Arrived = taken.Arrived
	}
	update.Language = s.settleLanguage(r)
	body, err := json.Marshal(update)
	if err != nil {
		return err
	}
	return web.SendCompressed(r, http.StatusOK, echo.MIMEApplicationJSON, body)
}

// takeSent stores what the phone has sent, and says which games arrived, were refused or got another ID.
func (s *server) takeSent(r web.VisitorRequest, sent forms.SyncRequest) (taken replica.Update, err error) {
	taken.Refused, taken.Moved = map[string]string{}, map[string]string{}
	// If the database has been restored from a backup, player IDs may now mean other people. Nothing is stored until
	// the phone asks again and sends its tables as it knew them (its snapshots), so that players can be matched.
	if restored, err := s.DB.RestoredTables(r.Ctx(), r.Device, sent.Cursors); err != nil || len(restored) > 0 {
		return taken, err
	}
	// lostChanges runs before and after the games: players must exist before a game can seat them, and a game must exist
	// before a season can leave it out.
	if taken.LostChanges, err = s.lostChanges(r, sent.Snapshots); err != nil {
		return taken, err
	}
	for _, id := range sent.TooLarge {
		taken.Refused[id] = s.whyRefused(r, replica.GameTooLarge)
	}
	for _, w := range sent.Unsent {
		id, err := s.receiveUnsent(r, w, sent)
		if err == nil && id != w.Game.ID {
			taken.Moved[w.Game.ID] = id
		}
		switch {
		case errors.Is(err, game.ErrDisk), errors.Is(err, echo.ErrTooManyRequests):
			return taken, err // it will pass, and the phone goes on by itself until then
		case err == nil, w.OnlyBid():
			taken.Arrived = append(taken.Arrived, w.Game.ID)
		default:
			taken.Refused[w.Game.ID] = s.whyRefused(r, err)
		}
	}
	if len(taken.Arrived) > 0 {
		taken.LostChanges, err = s.lostChanges(r, sent.Snapshots)
	}
	return taken, err
}

// lostChanges lists, by table, what a restore has lost and the phone's snapshot still has. If the player has asked to
// send that back, it is stored, and only what could not be is listed.
func (s *server) lostChanges(r web.VisitorRequest, snapshots map[int64]replica.Snapshot) (map[int64][]string, error) {
	said := map[int64][]string{}
	for table, snapshot := range snapshots {
		lostChanges, err := s.DB.LostChanges(r.Ctx(), r.Device, snapshot)
		if refusal.Is(err) {
			said[table] = []string{r.Viewer.Refusal(err, nil)}
			continue
		}
		if err != nil {
			return nil, err
		}
		said[table] = []string{}
		for _, change := range lostChanges {
			said[table] = append(said[table], r.Viewer.LostChange(change))
		}
		if snapshot.Send {
			s.Hub.Notify(table)
		}
	}
	return said, nil
}

// settleLanguage stores a language that the player chose with no signal. It returns the language that is now chosen, or
// "".
func (s *server) settleLanguage(r web.VisitorRequest) string {
	lang, chosen := web.ChosenLanguage(r)
	if own := r.Form().Get("lang"); own != "" {
		lang, chosen = text.ForBrowser(own), true
		s.RememberLanguage(r, lang)
	}
	if !chosen {
		return ""
	}
	return lang.Lang()
}

// receiveUnsent stores one game from a phone. It returns the ID that an open page for that game should go on with.
func (s *server) receiveUnsent(r web.VisitorRequest, w replica.Unsent, sent forms.SyncRequest) (id string, err error) {
	if phone, err := s.DB.PhoneFor(r.Ctx(), r.Device, w.Game.Table); err == nil {
		if err := r.From(phone).CountFirstTable(); err != nil {
			return "", err
		}
	}
	from := replica.Origin{Device: r.Device, Now: r.Viewer.Now, Behind: sent.Behind, Snapshots: sent.Snapshots}
	result, err := s.DB.ReceiveUnsent(r.Ctx(), from, w)
	switch {
	case err != nil:
		return "", err
	case result.Pending != "":
		return "", result.Pending
	case result.Changed:
		s.Hub.Notify(result.Table)
	}
	if result.Reseated { // the page's next round would go to the wrong people
		return w.Game.ID, nil
	}
	return result.ID, nil
}

// whyRefused puts the reason that a game was not stored into words. It does so for the server's own faults too, so that
// one bad game does not fail the whole request.
func (s *server) whyRefused(r web.VisitorRequest, err error) string {
	status := web.StatusOf(err)
	if status >= http.StatusInternalServerError {
		s.Options.Log.Error("a waiting game was not stored", "error", err)
	}
	_, advice := r.Viewer.Failure(status)
	return cmp.Or(r.Viewer.Refusal(err, nil), advice)
}
