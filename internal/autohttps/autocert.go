package autohttps

import (
	"context"
	"crypto/tls"
	"encoding/pem"
	"os"
	"path/filepath"
	"strings"

	"github.com/caddyserver/certmagic"
)

// adoptFromAutocert gives certmagic the certificate that an older release stored with autocert, unless it has its own.
// The old file stays, for anyone who goes back to that release.
func (k *Keeper) adoptFromAutocert(ctx context.Context) error {
	storage, keys := k.config.Storage, certmagic.StorageKeys
	issuer, name := k.issuer.IssuerKey(), k.options.Name
	if storage.Exists(ctx, keys.SiteMeta(issuer, name)) {
		return nil
	}
	key, chain, found := k.readAutocertFile()
	if !found {
		return nil
	}
	if err := storage.Store(ctx, keys.SitePrivateKey(issuer, name), key); err != nil {
		return err
	}
	if err := storage.Store(ctx, keys.SiteCert(issuer, name), chain); err != nil {
		return err
	}
	return storage.Store(ctx, keys.SiteMeta(issuer, name), []byte("{}"))
}

// readAutocertFile splits a file that has the key first and then the chain. A damaged one counts as not found.
func (k *Keeper) readAutocertFile() (key, chain []byte, found bool) {
	authority := strings.ReplaceAll(k.options.Directory.Host, ":", "_")
	both, err := os.ReadFile(filepath.Join(k.options.Folder, authority, k.options.Name))
	if err != nil {
		return nil, nil, false
	}
	if _, err := tls.X509KeyPair(both, both); err != nil {
		return nil, nil, false
	}
	first, chain := pem.Decode(both)
	return pem.EncodeToMemory(first), chain, true
}
