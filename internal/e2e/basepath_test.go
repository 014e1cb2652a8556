package e2e_test

import (
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// sharedHost is a proxy with a server under /kort, and later another at the root. Until then, a request outside /kort
// fails the test.
type sharedHost struct {
	*signal
	root atomic.Pointer[url.URL]
}

func newSharedHost(t *testing.T) *sharedHost {
	onlyInFullRun(t, "the cabin version")
	sharedBrowser(t)
	binary, err := cabinBinary()
	apptest.Must(t, err)
	free, err := net.Listen("tcp", "127.0.0.1:0") // with --base-url, the server does not print its port
	apptest.Must(t, err)
	apptest.Must(t, free.Close())
	kort := &url.URL{Scheme: "http", Host: free.Addr().String()}

	host := &sharedHost{}
	proxy := &httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		server := host.root.Load()
		if r.In.URL.Path == "/kort" || strings.HasPrefix(r.In.URL.Path, "/kort/") {
			server = kort
		} else if server == nil {
			t.Errorf("the browser asks for %s", r.In.URL)
			server = kort
		}
		r.SetURL(server)
		r.Out.Host = r.In.Host
	}}
	router := httptest.NewServer(proxy)
	t.Cleanup(router.Close)
	host.signal = newSignal(t, router.URL)
	apptest.Serve(t, binary, "--data", t.TempDir(), "--addr", kort.Host, "--base-url", host.URL+"/kort")
	return host
}

func (h *sharedHost) addServerAtTheRoot(t *testing.T) {
	address, err := url.Parse(newHome(t).URL)
	apptest.Must(t, err)
	h.root.Store(address)
}

// startAt starts a game at the server under a path, and returns the game's path under that.
func (p *phone) startAt(base string, names ...string) string {
	p.t.Helper()
	p.base = base
	getReady(p)
	startShortGame(p, names...)
	getReady(p)
	p.press("#continue")
	p.says("h1", "Round 1")
	return strings.TrimPrefix(eval[string](p, "location.href"), base)
}

func TestUnderAPathAGameIsLiveAndWorksWithNoSignalBesideAServerAtTheRoot(t *testing.T) {
	t.Parallel()
	host := newSharedHost(t)
	kort := host.URL + "/kort"
	anne, ola := newPhoneAt(t, kort, kort), newPhoneAt(t, kort, kort)
	game := anne.startAt(kort, "Anne", "Bjorn", "Kari", "Ola")
	anne.until(`fetch(document.querySelector("[rel=manifest]").href).then(async (answer) => {
		const { scope, start_url, id = start_url } = await answer.json();
		window.inScope = [scope, start_url, id].every((address) => new URL(address, answer.url).pathname === "/kort/");
	}) && window.inScope`)
	anne.open(game + "/share")
	invite := eval[string](anne, `document.querySelector("#invite").href`)

	// Ola uses a server at the root first, so its worker is in control when he comes to /kort.
	anne.open(game)
	anne.play("0:7 1 2=3 3=3")
	host.addServerAtTheRoot(t)
	rootGame := ola.startAt(host.URL, "Liv", "Per")
	ola.base = kort
	join(ola, strings.TrimPrefix(invite, kort))
	ola.open(game)
	ola.shows("7 7 3 3")
	anne.play("2:7 3 0=3 1=3")
	ola.shows("10 10 10 10")

	// The game screen at the root clears out old caches, and must leave those of /kort.
	ola.do(chromedp.Navigate(host.URL + rootGame))
	ola.play("0:7 1=5")
	ola.until(`caches.keys().then((names) => window.names = names) && window.names?.length === 4`)
	host.set(cut)
	ola.play("1:7 0=5")
	ola.open(game)
	ola.shows("10 10 10 10")
	ola.play("0:8 1 2=3 3=2")
	ola.open(game)
	ola.shows("18 18 13 12")
	ola.open("/")
	ola.says("[data-unsent=waiting]", "1 game")
	ola.has(0, "[data-waiting]")

	host.set(fine)
	ola.open("/unsent")
	ola.says("main", "Everything has been sent")
	anne.open(game)
	anne.shows("18 18 13 12")
	ola.do(chromedp.Navigate(host.URL + rootGame))
	ola.shows("12 12")
	ola.until(`indexedDB.databases().then((all) => window.stores = all.map(({ name }) => name).sort().join()) &&
		window.stores === "amerikaner,amerikaner/kort"`)
}
