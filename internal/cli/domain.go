package cli

import (
	"errors"
	"fmt"
	"net/url"

	"amerikaner/internal/autohttps"
)

// noRedirect is the --http-addr that leaves port 80 alone.
const noRedirect = "off"

// domain is the flags for HTTPS with a certificate that the server gets itself.
type domain struct {
	name     string
	httpAddr string
	// directory is nil for Let's Encrypt, until settleDomain.
	directory *url.URL
}

// domainFlags adds --domain and its companions. Call settleDomain after parsing.
func (cmd command) domainFlags(s *site) {
	cmd.Func("domain", "serve HTTPS on :443 with a certificate for this `NAME`; this accepts the certificate authority's terms", s.domain.setName)
	cmd.StringVar(&s.domain.httpAddr, "http-addr", ":80", "with --domain, the `HOST:PORT` that redirects to HTTPS, or "+noRedirect)
	cmd.Func("acme-directory", "with --domain, the `URL` of another certificate authority than Let's Encrypt", s.domain.setDirectory)
}

func (d *domain) setName(value string) (err error) {
	d.name, err = autohttps.ParseName(value)
	return err
}

func (d *domain) setDirectory(value string) error {
	directory, err := url.Parse(value)
	if err != nil || directory.Scheme != "https" || directory.Host == "" {
		return errors.New("write it like https://acme-staging-v02.api.letsencrypt.org/directory")
	}
	d.directory = directory
	return nil
}

// settleDomain refuses the flags that contradict --domain, and fills in those that follow from it.
func (cmd command) settleDomain(s *site) error {
	given := cmd.given()
	if s.domain.name == "" {
		if given["http-addr"] || given["acme-directory"] {
			return errors.New("--http-addr and --acme-directory need --domain")
		}
		return nil
	}
	if s.certFile != "" || s.keyFile != "" {
		return errors.New("--domain gets its own certificate; leave out either it or --tls-cert and --tls-key")
	}
	if s.domain.httpAddr == "" { // net.Listen would pick a port at random
		return errors.New("write --http-addr like :80, or " + noRedirect)
	}
	if !given["addr"] {
		s.addr = ":443"
	}
	if s.domain.directory == nil {
		if autohttps.IsPrivate(s.domain.name) {
			return fmt.Errorf("%s is a private name, and Let's Encrypt certifies only public ones; see --tls-cert or --acme-directory", s.domain.name)
		}
		if err := s.domain.setDirectory(autohttps.LetsEncrypt); err != nil {
			return err
		}
	}
	var err error
	s.baseURL, err = s.domain.baseURL(s.baseURL)
	return err
}

// baseURL returns the base URL for --domain. --base-url may add a port and a path to it. The port of --addr is
// not used, since a router may forward 443 to it.
func (d *domain) baseURL(given string) (string, error) {
	own := "https://" + d.name
	if given == "" {
		return own, nil
	}
	base, err := url.Parse(given)
	if err != nil {
		return "", err
	}
	if name, err := autohttps.ParseName(base.Hostname()); err != nil || name != d.name || base.Scheme != "https" {
		return "", fmt.Errorf("--base-url %s contradicts --domain, which serves %s; leave it out", given, own)
	}
	if port := base.Port(); port != "" && port != "443" {
		return own + ":" + port + base.Path, nil
	}
	return own + base.Path, nil
}
