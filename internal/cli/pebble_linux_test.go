package cli_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"amerikaner/internal/testkit/apptest"
)

// pebble is Let's Encrypt's test authority on loopback, with a name server of its own.
type pebble struct {
	*program
	directory string
	// trust is a PEM file that vouches for the directory, and roots vouch for what Pebble issues.
	trust string
	roots *x509.CertPool
	// client trusts the directory.
	client *http.Client
}

// startPebble starts an authority that sends its challenges to the two addresses, in place of ports 443 and 80.
func startPebble(t *testing.T, httpsAddr, httpAddr string, lifetime time.Duration) *pebble {
	lender := httptest.NewTLSServer(nil) // it has a certificate for loopback, and a client that trusts it
	defer lender.Close()
	certFile, keyFile := certificateFiles(t, lender)
	addr, managementAddr := freeAddr(t), freeAddr(t)
	config, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": addr, "managementListenAddress": managementAddr,
		"certificate": certFile, "privateKey": keyFile, "keyAlgorithm": "ecdsa",
		"tlsPort": netip.MustParseAddrPort(httpsAddr).Port(), "httpPort": netip.MustParseAddrPort(httpAddr).Port(),
		"profiles": map[string]any{"default": map[string]any{"validityPeriod": int(lifetime.Seconds())}},
	}})
	apptest.Must(t, err)
	noDice := []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"}
	p := &pebble{
		program:   start(t, noDice, "pebble", "-config", fileWith(t, string(config)), "-dnsserver", serveDNS(t)),
		directory: "https://" + addr + "/dir", trust: certFile, roots: x509.NewCertPool(), client: lender.Client(),
	}
	fetch := func(url string) []byte {
		response, err := p.client.Get(url)
		if err != nil {
			return nil
		}
		defer func() { _ = response.Body.Close() }()
		body, _ := io.ReadAll(response.Body)
		return body
	}
	p.await(t, "an answer", func() bool {
		return fetch(p.directory) != nil && p.roots.AppendCertsFromPEM(fetch("https://"+managementAddr+"/roots/0"))
	})
	return p
}

// serve starts the app as Pebble's client. Go reads SSL_CERT_FILE on Linux, but not on macOS or Windows.
func (p *pebble) serve(t *testing.T, args ...string) *program {
	return start(t, []string{"SSL_CERT_FILE=" + p.trust, asProgram + "=1"}, executable(t), append(args, "--acme-directory", p.directory)...)
}

// browser trusts Pebble, and finds every host at the given addresses, with no DNS.
func (p *pebble) browser(httpsAddr, httpAddr string) *http.Transport {
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: p.roots}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
		DialContext: func(_ context.Context, network, addr string) (net.Conn, error) {
			if strings.HasSuffix(addr, ":80") {
				return net.Dial(network, httpAddr)
			}
			return net.Dial(network, httpsAddr)
		},
	}
}

// serveDNS answers 127.0.0.1 for every name, over TCP as Pebble asks.
func serveDNS(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			_ = answerDNS(conn) // a failure shows in Pebble's refusal
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

func answerDNS(conn net.Conn) error {
	var length uint16
	if err := binary.Read(conn, binary.BigEndian, &length); err != nil {
		return err
	}
	packed := make([]byte, length)
	if _, err := io.ReadFull(conn, packed); err != nil {
		return err
	}
	var message dnsmessage.Message
	if err := message.Unpack(packed); err != nil {
		return err
	}
	message.Response = true
	if question := message.Questions[0]; question.Type == dnsmessage.TypeA {
		message.Answers = []dnsmessage.Resource{{
			Header: dnsmessage.ResourceHeader{Name: question.Name, Class: question.Class},
			Body:   &dnsmessage.AResource{A: [4]byte{127, 0, 0, 1}},
		}}
	}
	packed, err := message.Pack()
	if err != nil {
		return err
	}
	_, err = conn.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(packed))), packed...))
	return err
}
