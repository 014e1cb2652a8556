package cli

import (
	"cmp"
	"context"
	"crypto/x509"
	"log/slog"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/disk"

	"amerikaner/internal/backups"
	"amerikaner/internal/health"
)

// reporter gathers the facts for the host's page. Its fields are set before the first request.
type reporter struct {
	data string
	// backups is nil if they are turned off, and certificate if the server has no HTTPS of its own.
	backups     *backups.Keeper
	certificate func() health.Certificate
}

func (r *reporter) report() health.Report {
	report := health.Report{Version: version(), FreeDisk: freeDisk(r.data)}
	if r.backups != nil {
		report.Backups = r.backups.Status()
	}
	if r.certificate != nil {
		report.Certificate = new(r.certificate())
	}
	return report
}

func freeDisk(folder string) int64 {
	usage, err := disk.Usage(folder)
	if err != nil {
		return -1
	}
	return int64(usage.Free)
}

// fileCertificate describes the certificate of --tls-cert.
func fileCertificate(leaf *x509.Certificate, now time.Time) health.Certificate {
	described := health.Certificate{Name: cmp.Or(strings.Join(leaf.DNSNames, ", "), leaf.Subject.CommonName), Expires: leaf.NotAfter}
	if problem := expiryProblem(leaf, now); problem != "" {
		described.Problem = problem + "; renew it and restart the server"
	}
	return described
}

// domainCertificate describes the certificate of --domain. The leaf is nil until there is one.
func domainCertificate(name string, leaf *x509.Certificate, failure string, now time.Time) health.Certificate {
	if leaf == nil {
		return health.Certificate{Name: name, Problem: failure}
	}
	return health.Certificate{Name: name, Expires: leaf.NotAfter, Problem: cmp.Or(failure, expiryProblem(leaf, now))}
}

// expiryProblem warns two weeks ahead, or later for a certificate that lives so briefly that it is not yet due.
func expiryProblem(leaf *x509.Certificate, now time.Time) string {
	const twoWeeks = 14 * 24 * time.Hour
	left := leaf.NotAfter.Sub(now)
	switch {
	case left < 0:
		return "the certificate has expired"
	case left < min(twoWeeks, leaf.NotAfter.Sub(leaf.NotBefore)/5):
		return "the certificate expires soon"
	}
	return ""
}

// logCertificateProblems looks at the start and once a day, until the context ends.
func (r *reporter) logCertificateProblems(ctx context.Context, log *slog.Logger) {
	for r.certificate != nil && ctx.Err() == nil {
		if certificate := r.certificate(); certificate.Problem != "" {
			log.Error(certificate.Problem, "name", certificate.Name, "expires", certificate.Expires)
		}
		select {
		case <-time.After(24 * time.Hour):
		case <-ctx.Done():
		}
	}
}
