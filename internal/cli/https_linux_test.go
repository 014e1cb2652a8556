package cli_test

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"amerikaner/internal/testkit/apptest"
)

const (
	typedDomain = "https://Blåbær.test/"
	domainName  = "xn--blbr-roah.test"
	ninetyDays  = 90 * 24 * time.Hour
)

func TestDomainAgainstPebble(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("pebble"); err != nil {
		apptest.Missing(t, "pebble is not on PATH; .ci/run shows how to install it")
	}
	for name, test := range map[string]func(*testing.T){
		"the certificate is served and outlasts a restart": certificateOutlastsARestart,
		"it is got and renewed through port 80 alone":      certificateIsRenewed,
		"one that an older release stored is kept":         olderCertificateIsKept,
		"a failure is logged before anyone visits":         failureIsLogged,
		"a port that is taken is named":                    takenPortIsNamed,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

func domainArgs(data, httpsAddr, httpAddr string) []string {
	return []string{"--domain", typedDomain, "--data", data, "--addr", httpsAddr, "--http-addr", httpAddr}
}

func servedCertificate(t *testing.T, browser *http.Transport) *x509.Certificate {
	response, err := (&http.Client{Transport: browser}).Get("https://" + domainName + "/healthz")
	apptest.Must(t, err)
	apptest.Must(t, response.Body.Close())
	if response.ProtoMajor != 2 {
		t.Errorf("the server speaks %s", response.Proto)
	}
	return response.TLS.PeerCertificates[0]
}

func certificateOutlastsARestart(t *testing.T) {
	data, httpsAddr, httpAddr := t.TempDir(), freeAddr(t), freeAddr(t)
	ca := startPebble(t, httpsAddr, httpAddr, ninetyDays)
	browser := ca.browser(httpsAddr, httpAddr)
	server := ca.serve(t, domainArgs(data, httpsAddr, httpAddr)...)
	server.says(t, "Amerikaner is at https://"+domainName+"\n", "accepts that authority's terms", "the certificate is ready")
	first := servedCertificate(t, browser)

	phone := apptest.NewPhone(t, "https://"+domainName)
	phone.Client.Transport = browser
	phone.Open("/games/new").Submit("#new-game", apptest.Four).Want(http.StatusForbidden)
	_, listed, _ := run(t, "tables", "--data", data)
	phone.Open(regexp.MustCompile(`/start/\S+`).FindString(listed)).Submit("#join", "").Location()
	invite := phone.Open(phone.Start(apptest.Four)+"/share").Attribute("#invite", "href")
	_, tables, _ := run(t, "tables", "--data", data, "--domain", typedDomain, "--acme-directory", ca.directory)
	if !strings.HasPrefix(invite, "https://"+domainName+"/") || !strings.Contains(tables, "https://"+domainName+"/") {
		t.Errorf("the invite is %s, and tables printed %q", invite, tables)
	}

	plain, err := http.NewRequest(http.MethodGet, "http://other.test/a%2Fb?c=d", nil)
	apptest.Must(t, err)
	response, err := browser.RoundTrip(plain)
	apptest.Must(t, err)
	apptest.Must(t, response.Body.Close())
	if to := response.Header.Get("Location"); response.StatusCode != http.StatusPermanentRedirect || to != "https://"+domainName+"/a%2Fb?c=d" {
		t.Errorf("port 80 answered %s, to %q", response.Status, to)
	}
	if response, err := (&http.Client{Transport: browser}).Get("https://other.test/"); err == nil {
		_ = response.Body.Close()
		t.Error("another name was served")
	}

	server.stop(t)
	server = ca.serve(t, domainArgs(data, httpsAddr, "off")...)
	server.says(t, "the certificate is ready")
	if orders := strings.Count(ca.output(t), "Added order"); orders != 1 || !servedCertificate(t, browser).Equal(first) {
		t.Errorf("the first certificate was not the only one: %d orders", orders)
	}

	// As from staging to production: what the first authority issued will not do.
	server.stop(t)
	ca = startPebble(t, httpsAddr, httpAddr, ninetyDays)
	ca.serve(t, domainArgs(data, httpsAddr, "off")...).says(t, "the certificate is ready")
	servedCertificate(t, ca.browser(httpsAddr, httpAddr))
}

func certificateIsRenewed(t *testing.T) {
	data, httpsAddr, httpAddr := t.TempDir(), freeAddr(t), freeAddr(t)
	ca := startPebble(t, freeAddr(t), httpAddr, 4*time.Minute) // so little that it is due at once
	browser := ca.browser(httpsAddr, httpAddr)
	server := ca.serve(t, domainArgs(data, httpsAddr, httpAddr)...)
	server.says(t, "the certificate is ready")
	first := servedCertificate(t, browser)
	server.stop(t)

	server = ca.serve(t, domainArgs(data, httpsAddr, httpAddr)...)
	server.says(t, "saved a new certificate")
	server.await(t, "the new certificate", func() bool { return !servedCertificate(t, browser).Equal(first) })
}

func olderCertificateIsKept(t *testing.T) {
	data, httpsAddr := t.TempDir(), freeAddr(t)
	challenges := httptest.NewUnstartedServer(nil)
	ca := startPebble(t, freeAddr(t), challenges.Listener.Addr().String(), ninetyDays)
	authority := strings.NewReplacer("https://", "", "/dir", "", ":", "_").Replace(ca.directory)
	older := &autocert.Manager{ // as the last release with autocert set it up
		Cache:  autocert.DirCache(filepath.Join(data, "certificates", authority)),
		Client: &acme.Client{DirectoryURL: ca.directory, HTTPClient: ca.client},
		Prompt: autocert.AcceptTOS,
	}
	challenges.Config.Handler = older.HTTPHandler(nil)
	challenges.Start()
	defer challenges.Close()
	stored, err := older.GetCertificate(&tls.ClientHelloInfo{
		ServerName: domainName, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
	apptest.Must(t, err)
	orders := strings.Count(ca.output(t), "Added order")

	ca.serve(t, domainArgs(data, httpsAddr, "off")...).says(t, "the certificate is ready")
	if !servedCertificate(t, ca.browser(httpsAddr, "")).Equal(stored.Leaf) || strings.Count(ca.output(t), "Added order") != orders {
		t.Error("another certificate was ordered")
	}
}

func failureIsLogged(t *testing.T) {
	closed := freeAddr(t)
	ca := startPebble(t, closed, closed, ninetyDays)
	server := ca.serve(t, domainArgs(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0")...)
	server.says(t, "no new certificate yet", "tls-alpn-01", "http-01", closed+": connect: connection refused")

	_ = ca.Process.Kill()
	_ = ca.Wait()
	server = ca.serve(t, domainArgs(t.TempDir(), "127.0.0.1:0", "off")...)
	server.says(t, "no new certificate yet", "connection refused")
}

func takenPortIsNamed(t *testing.T) {
	ca := startPebble(t, freeAddr(t), freeAddr(t), ninetyDays)
	taken := strings.TrimPrefix(apptest.New(t).URL, "http://")
	ca.serve(t, domainArgs(t.TempDir(), taken, "off")...).says(t, "address already in use", "another --addr")
	ca.serve(t, domainArgs(t.TempDir(), "127.0.0.1:0", taken)...).says(t, "address already in use", "--http-addr off")
}
