package cli

import (
	"context"
	"crypto/tls"
	"net"
	"path/filepath"
	"time"

	"amerikaner/handlers/web"
	"amerikaner/internal/autohttps"
	"amerikaner/internal/health"
)

// startHTTPS starts the redirect and the work on the certificate for --domain, and returns the app's TLS settings.
// Both go on until the context ends.
func (s *site) startHTTPS(ctx context.Context, c console, data string, ports listeners, facts *reporter) (*tls.Config, error) {
	c.printf("HTTPS for %s is served on %s\n", s.domain.name, ports.app.Addr())
	c.printf("Its certificate comes from %s; using --domain accepts that authority's terms.\n", s.domain.directory.Host)
	keeper := autohttps.New(autohttps.Options{
		Name:      s.domain.name,
		Directory: s.domain.directory,
		Folder:    filepath.Join(data, "certificates"),
		Listening: ports.app.Addr().(*net.TCPAddr),
		Redirects: ports.redirect != nil,
		Log:       c.err,
	})
	context.AfterFunc(ctx, keeper.Stop)
	facts.certificate = func() health.Certificate {
		leaf, failure := keeper.Status()
		return domainCertificate(s.domain.name, leaf, failure, time.Now())
	}
	if ports.redirect != nil {
		origin, _ := web.SplitBaseURL(s.baseURL)
		redirect := newServer(c, keeper.Redirect(origin))
		context.AfterFunc(ctx, func() { _ = redirect.Close() })
		go func() {
			if err := redirect.Serve(ports.redirect); ctx.Err() == nil {
				c.log().Error("the redirect to HTTPS has stopped", "error", err)
			}
		}()
	}
	return keeper.TLSConfig(), keeper.Start(ctx)
}
