package roundform

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"

	"github.com/a-h/templ"
	"github.com/jellydator/ttlcache/v3"

	"amerikaner/internal/forms"
	"amerikaner/views/text"
)

// drawnPanel is the part of a panel that takes time to make: about 150 keys as HTML, and the points of every contract.
type drawnPanel struct {
	keys    templ.Component
	payouts string
}

// drawnPanels holds the latest, at about 25 kB each. Every phone at a table gets the same one, and it comes
// back each time that the deal has gone round. Drawing it anew took a quarter of the game page's time.
var drawnPanels = ttlcache.New(ttlcache.WithCapacity[[sha256.Size]byte, drawnPanel](200))

// draw depends on nothing but the language and the panel, so a hash of those two is the cache's key.
// A Panel must therefore hold no pointer, which would be hashed as its address.
func draw(ctx context.Context, t text.Text, panel Panel) (drawnPanel, error) {
	// These hidden fields change with every round, and no key shows them.
	panel.Values = maps.Clone(panel.Values)
	for _, field := range []string{forms.RowField, forms.RevisionField, forms.UnderField, forms.ChangesField, forms.TapsField} {
		panel.Del(field)
	}
	id := sha256.Sum256(fmt.Appendf(nil, "%s %#v", t, panel))
	if cached := drawnPanels.Get(id); cached != nil {
		return cached.Value(), nil
	}
	html, err := templ.ToGoHTML(ctx, allKeys(t, &panel))
	if err != nil {
		return drawnPanel{}, err
	}
	payouts, err := payoutsJSON(t, &panel)
	if err != nil {
		return drawnPanel{}, err
	}
	drawn := drawnPanel{keys: templ.Raw(html), payouts: payouts}
	drawnPanels.Set(id, drawn, ttlcache.NoTTL)
	return drawn, nil
}
