package roundform

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"

	"github.com/a-h/templ"
	"github.com/jellydator/ttlcache/v3"

	"amerikaner/internal/forms"
	"amerikaner/views/text"
)

// drawnKeys holds the HTML of the latest panels, at about 25 kB each. Every phone at a table gets the same one, and it
// comes back each time that the deal has gone round. Drawing it anew took a quarter of the game page's time.
var drawnKeys = ttlcache.New(ttlcache.WithCapacity[[sha256.Size]byte, string](200))

// cachedKeys is allKeys, which depends on nothing but the language and the panel. A hash of those two is the cache's
// key, so a Panel must hold no pointer, which would be hashed as its address.
func cachedKeys(t text.Text, panel Panel) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		panel := withOnlyWhatKeysShow(panel)
		id := sha256.Sum256(fmt.Appendf(nil, "%s %#v", t, panel))
		cached := drawnKeys.Get(id)
		if cached == nil {
			html, err := templ.ToGoHTML(ctx, allKeys(t, &panel))
			if err != nil {
				return err
			}
			cached = drawnKeys.Set(id, string(html), ttlcache.NoTTL)
		}
		_, err := io.WriteString(w, cached.Value())
		return err
	})
}

// withOnlyWhatKeysShow leaves out what changes from round to round, or from a game to its rematch.
func withOnlyWhatKeysShow(e Panel) Panel {
	e.Values = maps.Clone(e.Values)
	for _, field := range []string{forms.RowField, forms.RevisionField, forms.UnderField, forms.ChangesField, forms.TapsField} {
		e.Del(field)
	}
	e.Action = ""
	if e.Check != "" {
		e.Check = "set" // the keys depend on whether there is one, and not on what it is
	}
	if !e.seating.HasSitters() {
		e.Page = ""
	}
	return e
}
