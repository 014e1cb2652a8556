package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/chromium"
)

// A poor mobile link.
const (
	latencyMilliseconds = 400
	bytesPerSecond      = 400_000 / 8
)

// load is a page's first load, up to the moment when its styles and scripts have been applied.
type load struct {
	Milliseconds float64
	// Requests counts the page itself, and all that it had begun to fetch by then.
	Requests int
}

// loadScript uses DOMContentLoaded, which waits for module scripts, as they do for stylesheets.
const loadScript = `(() => {
	const ready = performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
	const fetched = performance.getEntriesByType("resource").filter(entry => entry.startTime < ready);
	return {Milliseconds: ready, Requests: 1 + fetched.length};
})()`

// firstLoad opens a game with an empty cache on a slow link, and /healthz on the same link.
func (b bench) firstLoad() {
	const what = "First load of a game at 400 ms and 400 kbit/s"
	browser, stop, err := chromium.Start()
	if errors.Is(err, chromium.ErrMissing) {
		b.row(what, "skipped: no Chromium", "", "", "")
		return
	}
	check(err)
	defer stop()
	s := b.serve(0)
	defer s.stop()
	c := s.visitor("")
	game := c.playTwelve()
	var pages, health []float64
	requests := 0
	for range runs {
		page := s.loadSlowly(browser, c.cookie, game)
		pages = append(pages, page.Milliseconds)
		requests = max(requests, page.Requests)
		health = append(health, s.loadSlowly(browser, c.cookie, "/healthz").Milliseconds)
	}
	b.ratio(what+", against /healthz", quantile(pages, 0.5), quantile(health, 0.5), "ms", "at most 3×")
	b.row("Requests until it is ready", fmt.Sprint(requests), "", "", "at most 4")
}

func (s *server) loadSlowly(browser context.Context, cookie, path string) load {
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	defer closeTab()
	site := "http://" + strings.Replace(s.address, "127.0.0.1", "bench.test", 1)
	name, value, _ := strings.Cut(cookie, "=")
	must(chromedp.Call(tab, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: site}))
	// A new tab is still starting up during its first page, which would flatter the ratio.
	check(chromedp.Do(tab, chromedp.Navigate(site+"/healthz")))
	slow := &network.Conditions{Latency: latencyMilliseconds, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}
	must(chromedp.Call(tab, network.EmulateNetworkConditionsByRule,
		network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{slow}}))
	check(chromedp.Do(tab, chromedp.Navigate(site+path)))
	return must(chromedp.Run(tab, chromedp.Evaluate[load](loadScript)))
}
