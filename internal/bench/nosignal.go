package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/chromium"
)

// withNoSignal measures the app that a phone downloads, and its pages against the server's.
func (b bench) withNoSignal() {
	b.download()
	browser, stop, err := chromium.Start()
	if errors.Is(err, chromium.ErrMissing) {
		b.row("Pages from the phone", "skipped: no Chromium", "", "", "")
		return
	}
	check(err)
	defer stop()
	small, large := b.pagesFromThePhone(browser, 200), b.pagesFromThePhone(browser, 2000)
	b.ratio("From the phone: a later game page, 2,000 games against 200", large, small, "ms", "at most 1.5×")
}

func (b bench) download() {
	s := b.serve(0)
	defer s.stop()
	c := s.connect("")
	c.get(c.find("/sw.js", `"url":"([^"]+)"`)[0], gzipped)
	b.row("The phone's app, gzipped", fmt.Sprintf("%.2f MB", float64(c.body.Len())/1e6), "", "", "at most 4.5 MB")
}

// pagesFromThePhone returns the time for a later game page.
func (b bench) pagesFromThePhone(browser context.Context, games int) (gamePage float64) {
	s := b.serve(games)
	defer s.stop()
	c := s.visitor(s.invite)
	pages := []struct{ what, path string }{
		{"a game", c.playTwelve()}, {"home", "/"}, {"history", "/history"}, {"statistics for all time", "/stats"},
	}
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	defer closeTab()
	site := "http://" + s.address // loopback counts as secure
	name, value, _ := strings.Cut(c.cookie, "=")
	must(chromedp.Call(tab, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: site}))
	check(chromedp.Do(tab, chromedp.Navigate(site+"/")))
	awaitReady(tab)
	must(chromedp.Call(tab, serviceworker.Enable, struct{}{}))

	fromServer := map[string]float64{}
	for _, page := range pages {
		fromServer[page.path] = median(5, func() float64 { return timeToOpen(tab, site+page.path) })
	}
	check(s.cmd.Process.Kill())
	for i, page := range pages {
		first := median(runs, func() float64 {
			check(chromedp.Do(tab, chromedp.Navigate("about:blank")))
			must(chromedp.Call(tab, serviceworker.StopAllWorkers, struct{}{}))
			return timeToOpen(tab, site+page.path)
		})
		later := median(9, func() float64 { return timeToOpen(tab, site+page.path) })
		what := fmt.Sprintf("From the phone, %d games: %s, ", games, page.what)
		b.ratio(what+"first, against the server", first, fromServer[page.path], "ms", "about 1,000 ms")
		b.ratio(what+"later", later, fromServer[page.path], "ms", "about 100 ms")
		if i == 0 {
			gamePage = later
		}
	}
	return gamePage
}

func awaitReady(tab context.Context) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if must(chromedp.Run(tab, chromedp.Evaluate[bool](`Boolean(document.querySelector("[data-offline=ready]"))`))) {
			return
		}
	}
	check(errors.New("the phone never got ready"))
}

func median(times int, measure func() float64) float64 {
	samples := make([]float64, times)
	for i := range samples {
		samples[i] = measure()
	}
	return quantile(samples, 0.5)
}

// timeToOpen is from the tap to the page's last byte. It then lets the page settle, as a reader would.
func timeToOpen(tab context.Context, address string) float64 {
	check(chromedp.Do(tab, chromedp.Navigate(address)))
	timing := must(chromedp.Run(tab, chromedp.Evaluate[struct{ ResponseStatus, ResponseEnd float64 }](
		`performance.getEntriesByType("navigation")[0].toJSON()`)))
	if timing.ResponseStatus != 200 {
		check(fmt.Errorf("%s answers %v", address, timing.ResponseStatus))
	}
	time.Sleep(200 * time.Millisecond)
	return timing.ResponseEnd
}
