package cli

import (
	"testing"
	"testing/fstest"
)

func TestALocalNameIsOfferedOnlyWhereItLeadsToTheServer(t *testing.T) {
	t.Parallel()
	avahi := fstest.MapFS{"run/avahi-daemon/pid": {}}
	for _, tc := range []struct {
		name, hostname, system string
		root                   fstest.MapFS
		flags, want            string
	}{
		{"a Raspberry Pi", "raspberrypi", "linux", avahi, "", "http://raspberrypi.local:8052"},
		{"a host name from the router", "Pi.lan", "linux", avahi, "--addr 0.0.0.0:8052", "http://pi.local:8052"},
		{"a Mac", "Karis-MacBook.local", "darwin", nil, "", "http://karis-macbook.local:8052"},
		{"Windows", "DESKTOP-1", "windows", nil, "", "http://desktop-1.local:8052"},
		{"a container", "3f9a1c", "linux", nil, "", ""},
		{"a Mac that the router has named", "mac.lan", "darwin", nil, "", ""},
		{"a server on loopback", "raspberrypi", "linux", avahi, "--addr 127.0.0.1:8052", ""},
		{"a server with a name of its own", "raspberrypi", "linux", avahi, "--base-url https://a.example", ""},
	} {
		s, err := settled(tc.flags)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.localURL(localName(tc.hostname, tc.system, tc.root), "http://192.168.1.7:8052"); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}
