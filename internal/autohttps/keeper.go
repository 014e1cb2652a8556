// Package autohttps gets and renews the certificate for one name from an ACME authority.
// autocert does the work; this package starts it early, and logs what autocert keeps to itself.
package autohttps

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = autocert.DefaultACMEDirectory

const (
	// firstRetry is past the minute for which autocert remembers a failure.
	firstRetry = 2 * time.Minute
	// slowestRetry stays below the five failed validations an hour that Let's Encrypt allows.
	slowestRetry   = time.Hour
	requestTimeout = 30 * time.Second
)

// Keeper holds the certificate for one name.
type Keeper struct {
	name    string
	manager *autocert.Manager
	log     *slog.Logger
}

// New makes a Keeper for a name from ParseName, with its keys under dir. It calls nobody yet.
func New(name string, directory *url.URL, dir string, log *slog.Logger) *Keeper {
	log = log.With("domain", name)
	// With a folder for each authority, a certificate from staging is not served after the move to production.
	dir = filepath.Join(dir, strings.ReplaceAll(directory.Host, ":", "_"))
	return &Keeper{name: name, log: log, manager: &autocert.Manager{
		Cache: loggedCache{autocert.DirCache(dir), name, log},
		Client: &acme.Client{
			DirectoryURL: directory.String(),
			HTTPClient:   &http.Client{Transport: newLoggedTransport(log), Timeout: requestTimeout},
		},
		Prompt: func(terms string) bool {
			log.Info("accepting the certificate authority's terms", "terms", terms)
			return true
		},
		HostPolicy: func(_ context.Context, host string) error {
			// Over HTTP the host can come with a port, which autocert.HostWhitelist would refuse.
			if (&url.URL{Host: host}).Hostname() != name {
				return fmt.Errorf("%q is not this server's name", host)
			}
			return nil
		},
	}}
}

// TLSConfig serves the certificate, and answers the authority's challenges on port 443.
func (k *Keeper) TLSConfig() *tls.Config { return k.manager.TLSConfig() }

// Redirect answers the authority's challenges on port 80, and sends everyone else to the same page at baseURL.
func (k *Keeper) Redirect(baseURL string) http.Handler {
	return k.manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.TrimPrefix(r.URL.RequestURI(), "/") // or an odd request could add to the host name
		http.Redirect(w, r, baseURL+path, http.StatusPermanentRedirect)
	}))
}

// Obtain loads or orders the certificate without waiting for a visitor, and tries until it has one.
// From then on autocert renews it. An order cannot be cancelled, so a shutdown should not wait for Obtain.
func (k *Keeper) Obtain(ctx context.Context) {
	// Without this suite autocert would order an RSA certificate, which no browser asks for.
	browser := &tls.ClientHelloInfo{ServerName: k.name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	for wait := firstRetry; ; wait = min(2*wait, slowestRetry) {
		certificate, err := k.manager.GetCertificate(browser)
		if err == nil {
			k.log.Info("the certificate is ready", "expires", certificate.Leaf.NotAfter)
			return
		}
		k.log.Error("no certificate yet; the name must point to this server, and port 443 or 80 must reach it",
			"error", err, "retry", wait)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}
