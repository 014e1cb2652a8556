package handlers_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// family is a table with a game, three members and a guest, and a backup of it all.
type family struct {
	t                      *testing.T
	app                    *apptest.App
	anne, ola, kari, guest *apptest.Phone
	game                   string
	backup                 []byte
}

func newFamily(t *testing.T) *family {
	f := &family{t: t, app: apptest.New(t)}
	f.anne = f.app.Phone()
	f.game = f.anne.Start(four)
	f.ola, f.kari, f.guest = f.anne.Member(f.game), f.anne.Member(f.game), f.anne.Guest(f.game)
	f.backup = backUp(t, f.app)
	return f
}

func backUp(t *testing.T, app *apptest.App) []byte {
	file := filepath.Join(t.TempDir(), "backup.db")
	apptest.Must(t, app.Store.Backup(t.Context(), file))
	content, err := os.ReadFile(file)
	apptest.Must(t, err)
	return content
}

// restoreTo takes the steps of "Restoring" in docs/hosting.md.
func (f *family) restoreTo(dir string) {
	f.app.Stop()
	apptest.Must(f.t, os.WriteFile(filepath.Join(dir, db.FileName), f.backup, 0o600))
	f.startIn(dir)
}

func (f *family) startIn(dir string) {
	f.app.Stop()
	f.app = apptest.NewIn(f.t, dir)
	for _, phone := range []*apptest.Phone{f.anne, f.ola, f.kari, f.guest} {
		phone.Base = f.app.URL
	}
}

// links are the paths of the table's links and the game's, by their kind.
func (f *family) links() map[string]string {
	links, share := map[string]string{}, f.anne.Open(f.game+"/share")
	for _, kind := range []string{"invite", "guest", "board", "watch"} {
		links[kind] = strings.TrimPrefix(share.Attribute("#"+kind, "href"), f.app.URL)
	}
	return links
}

func (f *family) linksWork(links map[string]string, want bool) {
	f.t.Helper()
	for kind, link := range links {
		if status := f.app.Phone().Get(link).Status; (status == http.StatusOK) != want {
			f.t.Errorf("the %s link answers %d", kind, status)
		}
	}
}

func (f *family) removeOla() {
	f.anne.Open("/tables/1/phones/2/remove").Submit("#confirm", "").Location()
}

func TestARestoreKeepsARemovedPhoneOut(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	old := f.links()
	f.removeOla()
	f.kari.Open("/tables/1/phones/3/remove").Submit("#confirm", "").Location() // she leaves
	newest := f.links()
	delete(newest, "watch")
	for range 2 {
		f.restoreTo(f.app.Dir)
		f.ola.Get(f.game).Want(http.StatusNotFound)
		f.kari.Get(f.game).Want(http.StatusNotFound)
		f.guest.Open(f.game)
		f.linksWork(old, false)
		f.linksWork(newest, true)
		f.anne.Open("/").Has(0, "#review-phones")
	}

	f.ola.Open(newest["invite"]).Submit("#join", "").Location()
	f.startIn(f.app.Dir)
	f.ola.Open(f.game) // once he is invited again, he stays
}

func TestARestoreKeepsEachLinkAsItWasLast(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"invite", "guest", "board", "watch"} {
		f, replaced := newFamily(t), map[string]string{}
		for _, which := range []string{"first ", "second "} {
			replaced[which+kind] = f.links()[kind]
			f.anne.Open(f.game+"/share").Submit("#replace-"+kind, "").Location()
		}
		newest := f.links()
		f.restoreTo(f.app.Dir)
		f.linksWork(replaced, false)
		f.linksWork(newest, true)
	}
}

func TestADeletedTableIsRestoredWithoutThePhoneThatWasRemoved(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	f.removeOla()
	f.anne.Open("/tables/1/delete").Submit("#confirm", "").Location()
	f.restoreTo(f.app.Dir)
	f.kari.Open(f.game)
	f.ola.Get(f.game).Want(http.StatusNotFound)
}

func TestAnEmptyDatabaseInBetweenForgetsNoRemoval(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	f.removeOla()
	f.app.Stop()
	apptest.Must(t, os.Remove(filepath.Join(f.app.Dir, db.FileName)))
	f.startIn(f.app.Dir)
	f.restoreTo(f.app.Dir)
	f.ola.Get(f.game).Want(http.StatusNotFound)
	f.anne.Open("/").Has(0, "#review-phones")
}

func TestWhereTheServerCannotKnowItReplacesTheLinksAndAsks(t *testing.T) {
	t.Parallel()
	for name, folderFor := range map[string]func(*family) string{
		"a new disk": func(f *family) string { return f.t.TempDir() },
		"a new disk where the server has started once": func(f *family) string {
			empty := apptest.New(f.t)
			empty.Stop()
			return empty.Dir
		},
		"a damaged list": func(f *family) string {
			apptest.Must(f.t, os.Truncate(filepath.Join(f.app.Dir, "revoked.json"), 20))
			return f.app.Dir
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFamily(t)
			old := f.links()
			f.removeOla()
			f.restoreTo(folderFor(f))
			f.linksWork(old, false)
			f.guest.Open("/").Has(0, "#review-phones")

			// Ola is back, but cannot answer for the others.
			f.ola.Open("/tables/1/phones").Submit("#confirm", "").Follow().Has(0, "#review-phones")
			review := f.anne.Open(f.anne.Open("/").Attribute("#review-phones a", "href"))
			review.Has(1, "#phones a[href='/tables/1/phones/2/remove']")
			f.removeOla()

			newest := f.links()
			f.startIn(f.app.Dir)
			f.linksWork(newest, true)
			f.restoreTo(f.app.Dir)
			f.ola.Get(f.game).Want(http.StatusNotFound)
		})
	}
}
