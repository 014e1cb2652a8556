package cli

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"testing"
)

// settled only reads the flags. A server must never be started with them, since it would call Let's Encrypt.
func settled(args string) (*site, error) {
	cmd := newCommand("amerikaner", "", true)
	s := cmd.siteFlags()
	cmd.domainFlags(s)
	if _, err := cmd.parse(console{io.Discard, io.Discard}, strings.Fields(args)); err != nil {
		return nil, err
	}
	return s, cmd.settleDomain(s)
}

func TestDomainFillsInTheOtherFlags(t *testing.T) {
	const letsEncrypt = "acme-v02.api.letsencrypt.org"
	for args, want := range map[string]string{
		"--domain a.example":                                       ":443 :80 https://a.example " + letsEncrypt,
		"--domain a.example --addr :8052 --http-addr off":          ":8052 off https://a.example " + letsEncrypt,
		"--domain a.example --base-url https://A.example:443/":     ":443 :80 https://a.example " + letsEncrypt,
		"--domain ø.example --base-url https://ø.example:8443":     ":443 :80 https://xn--pda.example:8443 " + letsEncrypt,
		"--domain a.example --base-url https://a.example/kort/":    ":443 :80 https://a.example/kort " + letsEncrypt,
		"--domain a.example --base-url https://a.example:8443/a/b": ":443 :80 https://a.example:8443/a/b " + letsEncrypt,
		"--domain kort.lan --acme-directory https://ca.lan/a/list": ":443 :80 https://kort.lan ca.lan",
	} {
		s, err := settled(args)
		if err != nil {
			t.Errorf("%s: %v", args, err)
		} else if got := fmt.Sprint(s.addr, " ", s.domain.httpAddr, " ", s.baseURL, " ", s.domain.directory.Host); got != want {
			t.Errorf("%s: got %s", args, got)
		}
	}
}

func TestDomainKeepsAnAddressFromTheEnvironment(t *testing.T) {
	t.Setenv("AMERIKANER_DOMAIN", "a.example")
	t.Setenv("AMERIKANER_ADDR", ":8052")
	if s, err := settled(""); err != nil || s.addr != ":8052" || s.baseURL != "https://a.example" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAFlagComesBeforeItsVariableAndABadVariableIsNamed(t *testing.T) {
	t.Setenv("AMERIKANER_BASE_URL", "kort.example")
	if s, err := settled("--base-url https://a.example"); err != nil || s.baseURL != "https://a.example" {
		t.Errorf("got %+v, %v", s, err)
	}
	if _, err := settled(""); err == nil || !strings.Contains(err.Error(), "AMERIKANER_BASE_URL: write it like") {
		t.Error(err)
	}
}

func TestDomainRefusesWhatContradictsIt(t *testing.T) {
	for args, want := range map[string]string{
		"--domain a.example --tls-cert c --tls-key k":     "gets its own certificate",
		"--domain a.example --base-url https://b.example": "contradicts --domain",
		"--domain a.example --base-url http://a.example":  "contradicts --domain",
		"--domain a.example --acme-directory staging":     "write it like https://",
		"--domain a.example --http-addr=":                 "like :80, or off",
		"--domain raspberrypi.local":                      "is a private name",
		"--http-addr :8080":                               "need --domain",
		"--acme-directory https://ca.example/directory":   "need --domain",
	} {
		if _, err := settled(args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", args, err)
		}
	}
}

func TestAForbiddenPortSaysHowToGetTheRight(t *testing.T) {
	err := domainPortError(&net.OpError{Op: "listen", Err: os.ErrPermission}, "")
	if !strings.Contains(err.Error(), "cap_net_bind_service") {
		t.Error(err)
	}
}
