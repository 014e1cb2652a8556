package autohttps

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"
)

// asInDNS is how a browser reads a name, and it also refuses empty and overlong labels.
var asInDNS = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// ParseName turns a name that was typed, or pasted from a browser, into the form that a certificate has.
func ParseName(typed string) (string, error) {
	const example = "write it like kort.example.org"
	name := strings.ToLower(strings.TrimSpace(typed))
	name = strings.TrimPrefix(strings.TrimPrefix(name, "https://"), "http://")
	name = strings.TrimSuffix(strings.TrimSuffix(name, "/"), ":443")
	name = strings.TrimRight(name, ".")
	address := url.URL{Host: name}
	switch {
	case isIP(name) || isIP(address.Hostname()):
		return "", errors.New("it takes a name, not an IP address; " + example)
	case strings.ContainsAny(name, "*, "):
		return "", errors.New("it takes one name, with no wildcard; " + example)
	case strings.ContainsAny(name, "/?#"):
		return "", errors.New(example + ", with no path")
	case address.Port() != "":
		return "", errors.New(example + "; another port goes in --addr and --base-url")
	}
	name, err := asInDNS.ToASCII(name)
	if err != nil {
		return "", errors.New("that is not a domain name; " + example)
	}
	if !strings.Contains(name, ".") {
		return "", errors.New("a certificate needs a full name that the internet knows; " + example)
	}
	return name, nil
}

func isIP(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}

// IsPrivate says whether a name has an ending that only a local network knows, so that no public authority serves it.
func IsPrivate(name string) bool {
	endings := []string{".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test"}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}
