package cli

import (
	"crypto/x509"
	"path/filepath"
	"testing"
	"time"
)

func TestACertificateIsAProblemWhenItsTimeRunsOut(t *testing.T) {
	t.Parallel()
	now := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		daysInAll, daysLeft int
		want                string
	}{
		{90, 15, ""},
		{90, 13, "the certificate expires soon; renew it and restart the server"},
		{6, 2, ""},
		{6, 1, "the certificate expires soon; renew it and restart the server"},
		{90, -1, "the certificate has expired; renew it and restart the server"},
	} {
		end := now.AddDate(0, 0, tc.daysLeft)
		got := fileCertificate(&x509.Certificate{DNSNames: []string{"kort.test"}, NotBefore: end.AddDate(0, 0, -tc.daysInAll), NotAfter: end}, now)
		if got.Name != "kort.test" || !got.Expires.Equal(end) || got.Problem != tc.want {
			t.Errorf("with %d of %d days left: %+v", tc.daysLeft, tc.daysInAll, got)
		}
	}
}

func TestFreeDiskIsKnownForAFolderThatIsThere(t *testing.T) {
	t.Parallel()
	if there, gone := freeDisk(t.TempDir()), freeDisk(filepath.Join(t.TempDir(), "gone")); there <= 0 || gone != -1 {
		t.Errorf("%d and %d", there, gone)
	}
}
