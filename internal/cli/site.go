package cli

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

// site is the flags that say where and how the app is reached.
type site struct {
	addr, baseURL     string
	certFile, keyFile string
	proxies           []netip.Prefix
	domain            domain
	// newTables is empty unless --new-tables was given.
	newTables string
}

func (cmd command) siteFlags() *site {
	s := &site{}
	cmd.StringVar(&s.addr, "addr", ":8052", "the `HOST:PORT` to listen on")
	cmd.Func("base-url", "the `URL` that players use, if it is not the server's own address; it may have a path", s.setBaseURL)
	cmd.StringVar(&s.certFile, "tls-cert", "", "serve HTTPS with the certificate in this PEM `FILE`")
	cmd.StringVar(&s.keyFile, "tls-key", "", "the certificate's private key, a PEM `FILE`")
	cmd.Func("trusted-proxy", "believe X-Forwarded-For and -Proto from these `ADDRESSES` (IPs or CIDRs, with commas)", s.addProxies)
	cmd.Func("new-tables", "`WHO` may start a table: anyone or invited (default invited with HTTPS or a proxy)", s.setNewTables)
	return s
}

// plainPath matches a path that browsers and proxies leave as it is, and that needs no escaping in HTML or a cookie's name.
var plainPath = regexp.MustCompile(`^(/[A-Za-z0-9][A-Za-z0-9_.~-]*)*$`)

func (s *site) setBaseURL(value string) error {
	base, err := url.Parse(strings.TrimSuffix(value, "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.RawQuery != "" {
		return errors.New("write it like https://kort.example.org or https://example.org/kort")
	}
	if !plainPath.MatchString(base.EscapedPath()) {
		return errors.New("each part of its path must start with a letter from a to z or a digit, and can also have - _ . and ~")
	}
	s.baseURL = base.Scheme + "://" + strings.ToLower(base.Host) + base.Path
	return nil
}

func (s *site) addProxies(value string) error {
	for item := range strings.SplitSeq(value, ",") {
		item = strings.TrimSpace(item)
		prefix, err := netip.ParsePrefix(item)
		if addr, addrErr := netip.ParseAddr(item); addrErr == nil {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return errors.New("write it like 127.0.0.1 or 10.0.0.0/8")
		}
		s.proxies = append(s.proxies, prefix)
	}
	return nil
}

// tlsConfig loads the certificate from --tls-cert. It is nil without that flag.
func (s *site) tlsConfig() (*tls.Config, error) {
	if s.certFile == "" && s.keyFile == "" {
		return nil, nil
	}
	if s.certFile == "" || s.keyFile == "" {
		return nil, errors.New("--tls-cert and --tls-key go together")
	}
	certificate, err := tls.LoadX509KeyPair(s.certFile, s.keyFile)
	if err != nil {
		return nil, fmt.Errorf("read the certificate: %w", err)
	}
	return &tls.Config{Certificates: []tls.Certificate{certificate}}, nil
}

// homeURL is where a phone on the home network finds a server that listens on an address.
func (s *site) homeURL(listening string) string {
	if s.certFile != "" {
		return "https://" + reachableAddress(listening)
	}
	return "http://" + reachableAddress(listening)
}
