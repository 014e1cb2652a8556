package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"path/filepath"

	"amerikaner/internal/autohttps"
)

// startHTTPS starts the redirect and the work on the certificate for --domain, and returns the app's TLS settings.
func (s *site) startHTTPS(ctx context.Context, c console, data string, ports listeners) (config *tls.Config, stop func()) {
	c.printf("HTTPS for %s is served on %s\n", s.domain.name, ports.app.Addr())
	c.printf("Its certificate comes from %s; using --domain accepts that authority's terms.\n", s.domain.directory.Host)
	keeper := autohttps.New(s.domain.name, s.domain.directory, filepath.Join(data, "certificates"), c.log())
	ctx, cancel := context.WithCancel(ctx)
	stop = cancel
	if ports.redirect != nil {
		redirect := newServer(c, keeper.Redirect(s.baseURL))
		go func() {
			if err := redirect.Serve(ports.redirect); !errors.Is(err, http.ErrServerClosed) {
				c.log().Error("the redirect to HTTPS has stopped", "error", err)
			}
		}()
		stop = func() {
			cancel()
			_ = redirect.Close()
		}
	}
	go keeper.Obtain(ctx)
	return keeper.TLSConfig(), stop
}
