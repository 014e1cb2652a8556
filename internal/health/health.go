// Package health is what the server knows about itself, for the host's page.
package health

import "time"

// Report is how the server is doing at one moment.
type Report struct {
	Version string
	// FreeDisk is the bytes that are left on the data folder's disk, or -1 if that is not known.
	FreeDisk int64
	// Backups has the data folder's first, and then that of --backup-dir. It is empty if backups are turned off.
	Backups []Backup
	// Certificate is nil unless the server itself serves HTTPS.
	Certificate *Certificate
}

// Backup is one place that backups are written to.
type Backup struct {
	Folder string
	// LastGood is when the newest backup that passed its check was written there. It is zero if there is none.
	// It can be old with nothing wrong, since a backup is made only after a change.
	LastGood time.Time
	// Problem is why the last try failed, in English as in the log. It is empty if all is well.
	Problem string
}

// Certificate is the one that the server shows.
type Certificate struct {
	Name string
	// Expires is zero until there is a certificate.
	Expires time.Time
	// Problem is what needs seeing to, in English as in the log. It is empty if all is well.
	Problem string
}
