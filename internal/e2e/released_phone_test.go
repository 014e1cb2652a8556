package e2e_test

import (
	"encoding/json"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// restoreStorage is a script that fills the browser's storage. The names of the database and its store are the release's.
const restoreStorage = `(async ({localStorage: items, indexedDB: texts}) => {
	Object.assign(localStorage, items);
	if (!texts) return true;
	const opening = indexedDB.open("amerikaner", 1);
	opening.onupgradeneeded = () => {
		const store = opening.result.createObjectStore("shelf");
		for (const [key, text] of Object.entries(texts)) store.put(text, key);
	};
	await new Promise((resolve) => opening.onsuccess = resolve);
	opening.result.close();
	return true;
})`

// restore gives the browser all that it held under a release.
func (p *phone) restore(stored apptest.ReleasedPhone) {
	p.t.Helper()
	for name, value := range stored.Cookies {
		p.setCookie(name, value)
	}
	p.open("/healthz") // a page of the site that has no script
	asJSON, err := json.Marshal(stored)
	apptest.Must(p.t, err)
	eval[bool](p, restoreStorage+"("+string(asJSON)+")")
}

func TestTheOutboxAndTheDraftThatAReleaseLeftArrive(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	stored := apptest.LoadReleasedPhone(t, "outbox.json", data)
	p := newPhone(t, apptest.NewIn(t, data).URL)
	p.restore(stored)

	p.open(apptest.ReleasedOutboxGame)
	p.has(3, "#sheet tbody tr:not(.unsent)")
	p.has(0, ".unsent")
	p.shows("13 12 1 0")
	p.checked("contract=1:8&partner=2&tricks-0=3")

	p.tap(`#round [name="tricks-3"][value="1"]`)
	p.tap("#save")
	p.has(4, "#sheet tbody tr:not(.unsent)")
	p.shows("16 20 9 1")
}

func TestTheGamesThatAReleasesWorkerLeftArrive(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.Kill()
	h.data = t.TempDir()
	stored := apptest.LoadReleasedPhone(t, "worker.json", h.data)
	h.start()
	p := newPhoneAt(t, h.URL, h.URL)
	p.restore(stored)

	getReady(p)
	p.visit("/unsent")
	p.says("main", "Everything has been sent")

	// A second phone sees only what the server has.
	other := apptest.NewPhone(t, h.URL)
	p.visit(apptest.ReleasedNewGame + "/share")
	other.Open(eval[string](p, `document.querySelector("#invite").href`)).Submit("#join", "").Location()
	other.Open(apptest.ReleasedWorkerGame).Shows("15 2 12 1").Has(0, "#disputed")
	other.Open(apptest.ReleasedNewGame).Shows("10 12").Says("#stakes", "Liv bids 8")
	other.Open("/history").Has(3, "a.game-card")

	// The rest of the release's copy still opens with no signal.
	h.Kill()
	p.visit(apptest.ReleasedOutboxGame)
	p.shows("9 9 2 1")
	p.visit(apptest.ReleasedNewGame)
	p.checked("contract=0:8")
	p.tap(`#round [name="tricks-1"][value="2"]`)
	p.tap("#save")
	p.says("#winner", "Liv won with 18 points")
}
