package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
)

// listeners is the server's open ports. Only --domain has a redirect.
type listeners struct{ app, redirect net.Listener }

func (s *site) listen() (listeners, error) {
	app, err := net.Listen("tcp", s.addr)
	switch {
	case err != nil && s.domain.name == "":
		return listeners{}, fmt.Errorf("%w; choose another address with --addr, such as --addr :8053", err)
	case err != nil:
		return listeners{}, domainPortError(err, "forward port 443 to another --addr")
	case s.domain.name == "" || s.domain.httpAddr == noRedirect:
		return listeners{app: app}, nil
	}
	redirect, err := net.Listen("tcp", s.domain.httpAddr)
	if err != nil {
		_ = app.Close()
		return listeners{}, domainPortError(err, "give another --http-addr, or --http-addr "+noRedirect)
	}
	return listeners{app, redirect}, nil
}

// domainPortError explains a port that could not be opened for --domain. It cannot suggest another port, since the
// certificate authority calls only 443 or 80.
func domainPortError(err error, otherwise string) error {
	if errors.Is(err, os.ErrPermission) {
		return fmt.Errorf("%w; a port below 1024 needs the systemd service or \"sudo setcap cap_net_bind_service=+ep\" on this program; or else %s", err, otherwise)
	}
	return fmt.Errorf("%w; if another server has the port, stop it; or else %s", err, otherwise)
}

func (l listeners) close() {
	_ = l.app.Close()
	if l.redirect != nil {
		_ = l.redirect.Close()
	}
}
