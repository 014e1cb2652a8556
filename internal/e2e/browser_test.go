// Package e2e_test drives the app in a real Chromium, as a phone on a home network would meet it.
package e2e_test

import (
	"context"
	"errors"
	"os"
	"sync"
	"testing"

	"amerikaner/internal/apptest"
	"amerikaner/internal/chromium"
)

var (
	browserOnce sync.Once
	browser     context.Context
	browserErr  error
	stopBrowser func()
)

func TestMain(m *testing.M) {
	code := m.Run()
	if stopBrowser != nil {
		stopBrowser()
	}
	_ = os.RemoveAll(cabinFolder)
	os.Exit(code)
}

func sharedBrowser(t *testing.T) context.Context {
	t.Helper()
	browserOnce.Do(func() { browser, stopBrowser, browserErr = chromium.Start() })
	if errors.Is(browserErr, chromium.ErrMissing) {
		apptest.Missing(t, browserErr.Error())
	}
	if browserErr != nil {
		t.Fatal(browserErr)
	}
	return browser
}
