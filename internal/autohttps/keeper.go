// Package autohttps gets and renews the certificate for one name from an ACME authority. certmagic does the work.
package autohttps

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/time/rate"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

const (
	// checkInterval is how soon an expired certificate is noticed after a sleep, or after the clock has been set.
	checkInterval = time.Minute
	// refusalInterval keeps within the five failed validations an hour that Let's Encrypt allows.
	// A refused order is two of them, one for each port.
	refusalInterval = 25 * time.Minute
)

// Options says which certificate to keep, and where.
type Options struct {
	// Name comes from ParseName.
	Name      string
	Directory *url.URL
	// Folder holds the keys and certificates, apart for each authority.
	Folder string
	// Listening is where the server uses TLSConfig.
	Listening *net.TCPAddr
	// Redirects says that the server also uses Redirect.
	Redirects bool
	Log       io.Writer
}

// Keeper holds the certificate for one name.
type Keeper struct {
	options  Options
	log      *slog.Logger
	cache    *certmagic.Cache
	config   *certmagic.Config
	issuer   *certmagic.ACMEIssuer
	refusals *rate.Limiter
	// failure is why the last order failed. It is nil once one has succeeded.
	failure atomic.Pointer[string]
}

// New makes a Keeper, which calls nobody until Start. Call Stop when done with it.
func New(options Options) *Keeper {
	k := &Keeper{
		options:  options,
		log:      slog.New(slog.NewTextHandler(options.Log, nil)).With("domain", options.Name),
		refusals: rate.NewLimiter(rate.Every(refusalInterval), 1),
	}
	encoder := zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig())
	warnings := zap.New(zapcore.NewCore(encoder, zapcore.AddSync(options.Log), zap.WarnLevel))
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return k.config, nil },
		RenewCheckInterval: checkInterval,
		Logger:             warnings,
	})
	k.config = certmagic.New(k.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: options.Folder},
		OCSP:    certmagic.OCSPConfig{DisableStapling: true}, // it would call another server than the authority's
		OnEvent: k.onEvent,
		Logger:  warnings,
		// The key and the certificate are two files. With a new key, a power cut could leave two that do not match.
		ReusePrivateKeys: true,
	})
	k.issuer = certmagic.NewACMEIssuer(k.config, certmagic.ACMEIssuer{
		CA:                   options.Directory.String(),
		TestCA:               options.Directory.String(), // or retries would go to Let's Encrypt's staging server
		Agreed:               true,
		DisableHTTPChallenge: !options.Redirects,
		// certmagic opens a port for each challenge, unless it finds that port in use. Ours is, so it opens none.
		ListenHost:     options.Listening.IP.String(),
		AltHTTPPort:    options.Listening.Port,
		AltTLSALPNPort: options.Listening.Port,
		Logger:         warnings,
	})
	k.config.Issuers = []certmagic.Issuer{k.issuer}
	return k
}

// Start loads or orders the certificate in the background, and from then on renews it.
func (k *Keeper) Start(ctx context.Context) error {
	if err := k.adoptFromAutocert(ctx); err != nil {
		return fmt.Errorf("take over the stored certificate: %w", err)
	}
	if err := k.config.ManageAsync(ctx, []string{k.options.Name}); err != nil {
		return fmt.Errorf("%w; to order a new certificate, delete %s", err, k.options.Folder)
	}
	return nil
}

// Stop ends the renewals.
func (k *Keeper) Stop() { k.cache.Stop() }

// TLSConfig serves the certificate, and answers the authority's challenges on port 443.
func (k *Keeper) TLSConfig() *tls.Config { return k.config.TLSConfig() }

// Status is the certificate that is served, which is nil until there is one, and why the last order failed, if it did.
func (k *Keeper) Status() (served *x509.Certificate, failure string) {
	for _, certificate := range k.cache.AllMatchingCertificates(k.options.Name) {
		if served == nil || certificate.Leaf.NotAfter.After(served.NotAfter) {
			served = certificate.Leaf
		}
	}
	if last := k.failure.Load(); last != nil {
		failure = *last
	}
	return served, failure
}

// Redirect answers the authority's challenges on port 80, and sends everyone else to the same page at an origin.
func (k *Keeper) Redirect(origin string) http.Handler {
	return k.issuer.HTTPChallengeHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.TrimPrefix(r.URL.RequestURI(), "/") // or an odd request could add to the host name
		http.Redirect(w, r, origin+path, http.StatusPermanentRedirect)
	}))
}

// onEvent logs how it goes. certmagic waits for it, so it can also hold back the next order.
func (k *Keeper) onEvent(ctx context.Context, event string, details map[string]any) error {
	switch event {
	case "cached_managed_cert":
		if slices.ContainsFunc(k.cache.AllMatchingCertificates(k.options.Name), certmagic.Certificate.Expired) {
			k.log.Warn("the stored certificate has expired, so a new one is ordered")
		} else {
			k.log.Info("the certificate is ready")
		}
	case "cert_obtained":
		k.failure.Store(nil)
		k.log.Info("saved a new certificate", "folder", k.options.Folder)
	case "cert_failed":
		err, _ := details["error"].(error)
		const advice = "no new certificate yet; the name must point to this server, and port 443 or 80 must reach it"
		k.failure.Store(new(fmt.Sprintf("%s (%v)", advice, err)))
		k.log.Error(advice, "error", err)
		// An order that never reached the authority, as when the network is not up yet, may be sent again soon.
		if _, refused := errors.AsType[acme.Problem](err); refused {
			return k.refusals.Wait(ctx)
		}
	}
	return nil
}
