package autohttps

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap/zapcore"
)

// These tests run on the clock of synctest, where a sleep takes no time. Those in cli use Pebble.
// They cannot run in parallel, since certmagic has one queue of jobs for the whole program.

const (
	day      = 24 * time.Hour
	lifetime = 90 * day
)

// authority notes when it gets each order. It signs the first, with the given time left, and answers the rest with err.
type authority struct {
	left time.Duration
	err  error

	mu     sync.Mutex
	orders []time.Time
	// log is what the Keeper said meanwhile.
	log strings.Builder
	// reported and failure are the Keeper's Status at the end.
	reported *x509.Certificate
	failure  string
}

func (*authority) IssuerKey() string { return "test" }

func (a *authority) Issue(_ context.Context, order *x509.CertificateRequest) (*certmagic.IssuedCertificate, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.orders = append(a.orders, time.Now())
	end := time.Now().Add(a.left)
	if len(a.orders) > 1 {
		if a.err != nil {
			return nil, a.err
		}
		end = time.Now().Add(lifetime)
	}
	leaf := &x509.Certificate{DNSNames: order.DNSNames, NotBefore: end.Add(-lifetime), NotAfter: end}
	signer := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	der, err := x509.CreateCertificate(rand.Reader, leaf, &x509.Certificate{}, order.PublicKey, signer)
	return &certmagic.IssuedCertificate{Certificate: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})}, err
}

// keepFor lets a Keeper run for a while, and returns the certificate that it then serves.
// Each test has its own name, since certmagic remembers failures by name.
func keepFor(t *testing.T, span time.Duration, name string, a *authority) *x509.Certificate {
	k := New(Options{
		Name: name, Directory: &url.URL{Scheme: "https", Host: "127.0.0.1:1"},
		Folder: t.TempDir(), Listening: &net.TCPAddr{}, Log: zapcore.Lock(zapcore.AddSync(&a.log)),
	})
	k.config.Issuers = []certmagic.Issuer{a}
	if err := k.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	time.Sleep(span)
	synctest.Wait()
	served, err := k.TLSConfig().GetCertificate(&tls.ClientHelloInfo{ServerName: name})
	a.reported, a.failure = k.Status()
	k.Stop()
	time.Sleep(time.Minute) // certmagic's lock files take a moment to be let go
	if err != nil {
		t.Fatal(err)
	}
	return served.Leaf
}

// A clock that jumps ahead leaves the server with a certificate that has expired, though no timer has run out.
func TestAnExpiredCertificateIsReplacedWithinAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if served := keepFor(t, time.Minute, "expired.test", &authority{left: -day}); served.NotAfter.Before(time.Now()) {
			t.Errorf("the certificate expired at %v", served.NotAfter)
		}
	})
}

func TestTheStatusTellsOfFailedRenewalsUntilOneSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &authority{left: 20 * day, err: errors.New("network is unreachable")}
		served := keepFor(t, 5*time.Minute, "failing.test", a)
		if !served.Equal(a.reported) || !strings.Contains(a.failure, "network is unreachable") {
			t.Errorf("it reports another certificate, or %q", a.failure)
		}

		a = &authority{left: 20 * day, err: errors.New("network is unreachable")}
		time.AfterFunc(5*time.Minute, func() {
			a.mu.Lock()
			defer a.mu.Unlock()
			a.err = nil
		})
		keepFor(t, 30*time.Minute, "mended.test", a)
		if left := time.Until(a.reported.NotAfter); left < 89*day || a.failure != "" {
			t.Errorf("after a renewal it reports %v left, and %q", left, a.failure)
		}
	})
}

// Let's Encrypt allows five failed validations, and gives one back every twelve minutes.
func TestRefusedRenewalsStayWithinLetsEncryptsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &authority{left: 20 * day, err: acme.Problem{Type: acme.ProblemTypeConnection}}
		keepFor(t, 90*time.Minute, "refused.test", a)
		refused := a.orders[1:]
		if len(refused) < 4 {
			t.Fatalf("it gave up after %v", refused)
		}
		for i, at := range refused {
			allowed := 5 + int(at.Sub(refused[0])/(12*time.Minute))
			if failed := 2 * (i + 1); failed > allowed {
				t.Fatalf("%d validations had failed after %v", failed, at.Sub(refused[0]))
			}
		}
	})
}

func TestAnOrderThatReachedNobodyIsSoonSentAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &authority{left: -day, err: errors.New("network is unreachable")}
		keepFor(t, 10*time.Minute, "unreached.test", a)
		if renewals := len(a.orders) - 1; renewals < 3 {
			t.Errorf("%d tries in ten minutes", renewals)
		}
		if log := a.log.String(); strings.Contains(log, "is ready") || !strings.Contains(log, "has expired") {
			t.Errorf("with an expired certificate, the log says %s", log)
		}
	})
}
