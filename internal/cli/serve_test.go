package cli_test

import (
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestTablesListsInvitesThatWork(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	game := app.Phone().Start(apptest.Four)
	_, out, _ := run(t, "tables", "--data", app.Dir, "--base-url", app.URL)
	lines := strings.Split(out, "\n")
	heading, invite := lines[0], strings.TrimSpace(lines[1])
	if heading != "Anne, Bjørn, Kari, Ola (1 game · 1 phone)" {
		t.Errorf("printed %q", out)
	}
	found := app.Phone()
	found.Open(invite).Submit("#join", "").Location()
	found.Open(game)
}

func TestBadFlagsGetOneHelpfulLine(t *testing.T) {
	taken := strings.TrimPrefix(apptest.New(t).URL, "http://")
	t.Setenv("AMERIKANER_DATA", filepath.Join(t.TempDir(), "none"))
	t.Setenv("AMERIKANER_ADDR", "127.0.0.1:0")
	for args, want := range map[string]string{
		"--addr " + taken:                 "choose another address with --addr",
		"--port 80":                       "not defined: -port; see amerikaner --help",
		"--base-url kort.test":            "write it like https://",
		"--base-url https://a.test/blå":   "each part of its path",
		"--trusted-proxy caddy":           "write it like 127.0.0.1",
		"--new-tables nobody":             "write anyone or invited",
		"--tls-cert cert.pem":             "go together",
		"--backup-dir x --keep-backups 0": "leave out one of them",
		"restore":                         "FILE is missing",
		"scroe":                           `no command "scroe"`,
		"score":                           "FILE is missing",
		"tables":                          "is --data right?",
	} {
		code, _, problem := run(t, strings.Fields(args)...)
		if code != 1 || !strings.Contains(problem, want) || strings.Count(problem, "\n") != 1 {
			t.Errorf("%s: exit code %d, %q", args, code, problem)
		}
	}
}

func certificateFiles(t *testing.T, lender *httptest.Server) (certFile, keyFile string) {
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	apptest.Must(t, err)
	certFile = fileWith(t, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
	keyFile = fileWith(t, string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	return certFile, keyFile
}

func TestLinksAndCookiesFollowHTTPS(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(nil) // it has a certificate for loopback, and a client that trusts it
	defer lender.Close()
	certFile, keyFile := certificateFiles(t, lender)

	for _, tc := range []struct {
		flags  []string
		secure bool
	}{
		{nil, false},
		{[]string{"--trusted-proxy", "192.0.2.1"}, false},
		{[]string{"--trusted-proxy", "192.0.2.1,127.0.0.0/8"}, true},
		{[]string{"--tls-cert", certFile, "--tls-key", keyFile}, true},
	} {
		phone := apptest.NewPhone(t, serve(t, append(tc.flags, "--new-tables", "anyone", "--data", t.TempDir())...).URL)
		phone.Client.Transport = lender.Client().Transport
		game := phone.Start(apptest.Four)
		phone.Header.Set("X-Forwarded-Proto", "https")
		share := phone.Open(game + "/share")
		cookie, err := http.ParseSetCookie(share.Header.Get("Set-Cookie"))
		apptest.Must(t, err)
		if link := share.Attribute("#invite", "href"); cookie.Secure != tc.secure || strings.HasPrefix(link, "https:") != tc.secure {
			t.Errorf("%v: cookie Secure=%v, link %s", tc.flags, cookie.Secure, link)
		}
	}
}

func TestTheStartSaysHowToRestoreALostDatabase(t *testing.T) {
	t.Parallel()
	app, data := apptest.New(t), t.TempDir()
	app.Phone().Start(apptest.Four)
	apptest.Must(t, app.Store.DailyBackup(t.Context(), 1))
	apptest.Must(t, os.Rename(filepath.Join(app.Dir, "backups"), filepath.Join(data, "backups")))

	server := serve(t, "--data", data)
	for _, want := range []string{"backups that this database did not make", "restore --data " + data + " " + filepath.Join(data, "backups", "daily-2026-03-14.db")} {
		server.Prints(t, want)
	}
}
