// Package e2e_test drives the app in a real Chromium, as a phone on a home network would meet it.
package e2e_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/testkit/chromium"
)

var (
	browserOnce sync.Once
	browser     context.Context
	browserErr  error
	stopBrowser func()
)

func TestMain(m *testing.M) {
	// A test spends much of its time waiting for the browser, so one for each core would leave the cores idle.
	// This only changes the default of -parallel.
	if err := flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
	code := m.Run()
	if stopBrowser != nil {
		stopBrowser()
	}
	_ = os.RemoveAll(cabinFolder)
	os.Exit(code)
}

// noOptimizer keeps the browser from optimizing scripts. No page lives long enough to win that time back.
var noOptimizer = chromedp.Flag("js-flags", "--max-opt=1")

// onlyInFullRun leaves a slow test out of the everyday run. It still runs before any change lands.
func onlyInFullRun(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("REQUIRE_BROWSER") == "" {
		t.Skip(what + " is slow, so it runs only with REQUIRE_BROWSER=1, as in .ci/run")
	}
}

func sharedBrowser(t *testing.T) context.Context {
	t.Helper()
	browserOnce.Do(func() { browser, stopBrowser, browserErr = chromium.Start(noOptimizer) })
	if errors.Is(browserErr, chromium.ErrMissing) {
		apptest.Missing(t, browserErr.Error())
	}
	if browserErr != nil {
		t.Fatal(browserErr)
	}
	return browser
}
