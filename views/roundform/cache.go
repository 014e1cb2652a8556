package roundform

import (
	"context"
	"fmt"

	"github.com/a-h/templ"
	"github.com/jellydator/ttlcache/v3"

	"amerikaner/internal/forms"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// drawnPanel is the part of a panel that takes time to make: about 150 keys as HTML, and the points of every contract.
type drawnPanel struct {
	keys    templ.Component
	payouts string
}

// drawnPanels holds the latest, at about 25 kB each. Every phone at a table gets the same one, and it comes
// back each time that the deal has gone round. Drawing it anew took a quarter of the game page's time.
var drawnPanels = ttlcache.New(ttlcache.WithCapacity[string, drawnPanel](200))

// draw depends on nothing but the language and the panel, so those two are the cache's key.
func draw(ctx context.Context, t text.Text, panel Panel) (drawnPanel, error) {
	// The hidden fields change with every round, and no key shows them.
	panel.Form = ui.Form{Values: forms.RoundFields(panel.Values, panel.seating.Players)}
	id := fmt.Sprintf("%s %#v", t, panel)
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
