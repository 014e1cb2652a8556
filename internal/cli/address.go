package cli

import (
	"io/fs"
	"net"
	"net/netip"
	"net/url"
	"os"
	"runtime"
	"strings"

	"rsc.io/qr"
)

// reachableAddress is the listener's address as a phone on the home network would type it.
func reachableAddress(listening string) string {
	host, port, err := net.SplitHostPort(listening)
	if err != nil || host != "" && !net.ParseIP(host).IsUnspecified() {
		return listening
	}
	own, _ := net.InterfaceAddrs() // with none, loopback is all that is left to offer
	return net.JoinHostPort(homeAddress(own).String(), port)
}

// localName is the name that a machine answers to on the home network, or empty if it has none.
// Windows always has one, macOS has it as its host name, and Linux has one while Avahi runs.
func localName(hostname, system string, root fs.FS) string {
	name, domain, _ := strings.Cut(strings.ToLower(hostname), ".")
	_, noAvahi := fs.Stat(root, "run/avahi-daemon/pid")
	hasOne := system == "windows" || system == "darwin" && domain == "local" || noAvahi == nil
	if !hasOne || name == "" || name == "localhost" {
		return ""
	}
	return name + ".local"
}

// localURL is the server's address by its local name, or empty if players cannot use one.
func (s *site) localURL(name, homeURL string) string {
	host, _, _ := net.SplitHostPort(s.addr)
	listensEverywhere := host == "" || net.ParseIP(host).IsUnspecified()
	address, err := url.Parse(homeURL)
	if name == "" || s.baseURL != "" || !listensEverywhere || err != nil {
		return ""
	}
	address.Host = net.JoinHostPort(name, address.Port())
	return address.String()
}

// mentionLocalName prints the machine's name on the home network. Unlike its IP address, that does not change, so
// phones that use it keep their cookies and unsent rounds.
func (s *site) mentionLocalName(c console, homeURL string) {
	hostname, _ := os.Hostname()
	if address := s.localURL(localName(hostname, runtime.GOOS, os.DirFS("/")), homeURL); address != "" {
		c.printf("It is also at %s, which stays the same if the router hands out a new address\n", address)
	}
}

// homeAddress prefers the ranges that home routers hand out to those of VPNs and containers.
func homeAddress(own []net.Addr) netip.Addr {
	for _, preferred := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		for _, addr := range own {
			prefix, err := netip.ParsePrefix(addr.String())
			if err == nil && prefix.Addr().IsGlobalUnicast() && netip.MustParsePrefix(preferred).Contains(prefix.Addr()) {
				return prefix.Addr()
			}
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}

// printQR draws two modules to a character. The colours are set, since a camera needs dark on light
// whatever the terminal's theme.
func printQR(c console, link string) {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return
	}
	const margin = 2
	start, end := "", ""
	if c.isTerminal() {
		start, end = "\x1b[30;107m", "\x1b[0m"
	}
	for y := -margin; y < code.Size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			switch upper, lower := code.Black(x, y), code.Black(x, y+1); {
			case upper && lower:
				row.WriteRune('█')
			case upper:
				row.WriteRune('▀')
			case lower:
				row.WriteRune('▄')
			default:
				row.WriteRune(' ')
			}
		}
		c.printf("%s%s%s\n", start, &row, end)
	}
}
