package cli_test

import (
	"crypto/x509"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/apptest"
)

const (
	typedDomain = "https://Blåbær.test/"
	domainName  = "xn--blbr-roah.test"
	ninetyDays  = 90 * 24 * time.Hour
)

func TestDomainAgainstPebble(t *testing.T) {
	if _, err := exec.LookPath("pebble"); err != nil {
		apptest.Missing(t, "pebble is not on PATH; .ci/run shows how to install it")
	}
	app := apptest.Build(t)
	for name, test := range map[string]func(*testing.T, string){
		"the certificate is served and outlasts a restart": certificateOutlastsARestart,
		"it is got and renewed through port 80 alone":      certificateIsRenewed,
		"a failure is logged before anyone visits":         failureIsLogged,
		"a port that is taken is named":                    takenPortIsNamed,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, app)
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
	return response.TLS.PeerCertificates[0]
}

func certificateOutlastsARestart(t *testing.T, app string) {
	data, httpsAddr, httpAddr := t.TempDir(), freeAddr(t), freeAddr(t)
	ca := startPebble(t, httpsAddr, httpAddr, ninetyDays)
	browser := ca.browser(httpsAddr, httpAddr)
	server := ca.serve(t, app, domainArgs(data, httpsAddr, httpAddr)...)
	server.says(t, "Amerikaner is at https://"+domainName+"\n", "accepts that authority's terms", "the certificate is ready")
	first := servedCertificate(t, browser)

	phone := apptest.NewPhone(t, "https://"+domainName)
	phone.Client.Transport = browser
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
	server = ca.serve(t, app, domainArgs(data, httpsAddr, "off")...)
	server.says(t, "the certificate is ready")
	if orders := strings.Count(ca.output(t), "Added order"); orders != 1 || !servedCertificate(t, browser).Equal(first) {
		t.Errorf("the first certificate was not the only one: %d orders", orders)
	}

	// As from staging to production: what the first authority issued will not do.
	server.stop(t)
	ca = startPebble(t, httpsAddr, httpAddr, ninetyDays)
	ca.serve(t, app, domainArgs(data, httpsAddr, "off")...).says(t, "the certificate is ready")
	servedCertificate(t, ca.browser(httpsAddr, httpAddr))
}

func certificateIsRenewed(t *testing.T, app string) {
	httpsAddr, httpAddr := freeAddr(t), freeAddr(t)
	ca := startPebble(t, freeAddr(t), httpAddr, 9*time.Second) // it is renewed with a third left
	server := ca.serve(t, app, domainArgs(t.TempDir(), httpsAddr, httpAddr)...)
	server.says(t, "the certificate is ready")
	browser := ca.browser(httpsAddr, httpAddr)
	browser.TLSClientConfig.InsecureSkipVerify = true // on a busy machine it may run out before the next is in
	first := servedCertificate(t, browser)
	server.await(t, "a renewal", func() bool { return strings.Count(server.output(t), "saved a new certificate") > 1 })
	server.await(t, "the new certificate", func() bool { return servedCertificate(t, browser).NotAfter.After(first.NotAfter) })
}

func failureIsLogged(t *testing.T, app string) {
	closed := freeAddr(t)
	ca := startPebble(t, closed, closed, ninetyDays)
	server := ca.serve(t, app, domainArgs(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0")...)
	server.says(t, "no certificate yet", `cause="tls-alpn-01: `, `cause="http-01: `, closed+": connect: connection refused")

	_ = ca.Process.Kill()
	_ = ca.Wait()
	server = ca.serve(t, app, domainArgs(t.TempDir(), "127.0.0.1:0", "off")...)
	server.says(t, "could not reach the certificate authority", "connection refused")
}

func takenPortIsNamed(t *testing.T, app string) {
	ca := startPebble(t, freeAddr(t), freeAddr(t), ninetyDays)
	taken := strings.TrimPrefix(apptest.New(t).URL, "http://")
	ca.serve(t, app, domainArgs(t.TempDir(), taken, "off")...).says(t, "address already in use", "another --addr")
	ca.serve(t, app, domainArgs(t.TempDir(), "127.0.0.1:0", taken)...).says(t, "address already in use", "--http-addr off")
}
