package handlers_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/apptest"
)

func keyForm(phone *apptest.Phone) apptest.Page {
	return phone.Open(phone.Get("/table").Follow().Attribute("a#recovery", "href"))
}

// makeKey returns the path of a new recovery key's link.
func makeKey(phone *apptest.Phone) string {
	card := keyForm(phone).Submit("form#recovery", "").Want(http.StatusOK)
	return strings.TrimPrefix(card.Attribute("a#recovery-link", "href"), phone.Base)
}

func joinBy(app *apptest.App, link string) *apptest.Phone {
	phone := app.Phone()
	phone.Open(link).Submit("form#join", "").Location()
	return phone
}

func removePhone(by *apptest.Phone, number string) apptest.Page {
	return by.Open("/tables/1/phones/"+number+"/remove").Submit("#confirm", "").Follow()
}

func TestALostOnlyPhoneIsReplacedWithTheKeyTypedFromItsCard(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	lost := app.Phone()
	game := lost.Start(four)
	playToTheEnd(lost, game)
	card := keyForm(lost).Submit("form#recovery", "")
	if card.Header.Get("Cache-Control") != "no-store" {
		t.Error("the browser may keep the key")
	}
	typed := strings.NewReplacer("o", "0", "i", "1", "b", "8").Replace(strings.ToLower(card.Words("#key")))

	found := app.Phone()
	ask := found.Open(found.Open("/").Attribute("#played-before", "href"))
	ask.Submit("#paste-link", "link="+url.QueryEscape(typed[1:])).Want(http.StatusUnprocessableEntity).Says(".alert", "26 characters")
	home := ask.Submit("#paste-link", "link="+url.QueryEscape(typed)).Follow().Submit("#join", "").Follow()
	home.Says("#review-phones", "Have you lost a phone?")
	found.Open(game+"/share").Has(1, "#invite")

	keyForm(found).Says("#holders", "Phone 1 and Phone 2")
	found.Open("/tables/1/phones/1/remove").Says("#confirm", "that stops working too")
	removePhone(found, "1").Says("form#recovery", "The old key no longer works")
	lost.Get(game).Want(http.StatusNotFound)
	lost.Get(card.Attribute("#recovery-link", "href")).Want(http.StatusNotFound)
	found.Open("/").Has(0, "#review-phones").Says("#key-offer", "no longer works")
	joinBy(app, makeKey(found)).Open(game)
	found.Open("/").Has(0, "#key-offer")
}

func TestTheKeyLetsTheLastPhoneBackInEvenAtAFullTable(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	link := makeKey(phone)
	removePhone(phone, "1")
	app.Tamper(`UPDATE households SET size = 1e9`)
	joinBy(app, link).Open(game + "/export.json")
}

func TestTheKeyIsStoredOnlyAsAHashAndShownOnlyOnce(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	link := makeKey(phone)
	joinBy(app, link)
	key := path.Base(link)
	for name, content := range map[string]string{"the backup": string(backUp(t, app)), "the form": keyForm(phone).Body, "the table": phone.Open("/tables/1").Body} {
		if strings.Contains(content, key) {
			t.Errorf("%s has the key", name)
		}
	}
}

func TestAKeysFormGivesOneKeyAndAStaleOneGivesNone(t *testing.T) {
	t.Parallel()
	f := newFamily(t)
	annes, olas := keyForm(f.anne), keyForm(f.ola)
	link := annes.Submit("#recovery", "").Attribute("#recovery-link", "href")
	if again := annes.Submit("#recovery", "").Attribute("#recovery-link", "href"); again != link {
		t.Error("a reload replaced the key")
	}
	asked := olas.Submit("#recovery", "").Want(http.StatusConflict).Says(".alert", "no new one was made")
	f.app.Phone().Open(link)

	newer := asked.Submit("#recovery", "").Attribute("#recovery-link", "href")
	annes.Submit("#recovery", "").Want(http.StatusConflict)
	f.app.Phone().Get(link).Want(http.StatusNotFound)
	f.app.Phone().Open(newer)
}

// Anne has phone 1, Ola 2 and Kari 3. Ola makes the key.
func TestTheKeyIsCancelledIfAnyoneWhoHasSeenItIsGone(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		happens func(f *family, link string)
		works   bool
	}{
		"someone else is removed": {func(f *family, _ string) { removePhone(f.anne, "3") }, true},
		"its maker leaves":        {func(f *family, _ string) { removePhone(f.ola, "2") }, false},
		"someone else leaves":     {func(f *family, _ string) { removePhone(f.kari, "3") }, true},
		"its maker is removed":    {func(f *family, _ string) { removePhone(f.anne, "2") }, false},
		"a phone that came in by it is removed": {func(f *family, link string) {
			joinBy(f.app, link)
			removePhone(f.anne, "5")
		}, false},
		"an older backup is restored": {func(f *family, _ string) { f.restoreTo(f.app.Dir) }, true},
		"its maker is removed after a restore": {func(f *family, _ string) {
			f.restoreTo(f.app.Dir)
			removePhone(f.anne, "2")
		}, false},
		"its maker is removed before a restore": {func(f *family, _ string) {
			f.backup = backUp(f.t, f.app)
			removePhone(f.anne, "2")
			f.restoreTo(f.app.Dir)
		}, false},
		"the backup is restored on a new disk": {func(f *family, _ string) {
			f.backup = backUp(f.t, f.app)
			f.restoreTo(f.t.TempDir())
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFamily(t)
			link := makeKey(f.ola)
			tc.happens(f, link)
			f.linksWork(map[string]string{"recovery": link}, tc.works)
			if offered := f.anne.Open("/").Find("#key-offer").Length() > 0; offered == tc.works {
				t.Errorf("a new key is offered: %v", offered)
			}
		})
	}
}

func TestAKeyIsOfferedToALoneMemberAfterAGameUntilTheyAnswer(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Guest(game)
	owner.Open("/").Has(0, "#key-offer")
	playToTheEnd(owner, game)
	guest.Open("/").Has(0, "#key-offer")
	guest.Get("/table").Follow().Has(0, "#recovery")
	owner.Open("/").Submit("#key-offer", "").Follow().Has(0, "#key-offer").Says("#done", "later")

	other, game := newGame(t, "")
	other.Member(game)
	playToTheEnd(other, game)
	other.Open("/").Has(0, "#key-offer")
}

func TestAKeyIsReadHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"OBI2 XY7Z", " obi2-xy7z\n", "0812\u00a0xy7z.", "OBI2–XY7Z"} {
		if got := tables.KeyIn(typed); got != "OBI2XY7Z" {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}
