package autohttps

import (
	"context"
	"log/slog"

	"golang.org/x/crypto/acme/autocert"
)

// loggedCache tells of each new certificate, and of a failed save, which autocert ignores.
type loggedCache struct {
	autocert.DirCache
	name string
	log  *slog.Logger
}

func (c loggedCache) Put(ctx context.Context, key string, data []byte) error {
	err := c.DirCache.Put(ctx, key, data)
	if err != nil {
		c.log.Error("could not save in the certificate folder", "error", err)
	} else if key == c.name {
		c.log.Info("saved a new certificate", "folder", string(c.DirCache))
	}
	return err
}
