package apptest

import (
	"maps"
	"net/url"
	"strconv"

	"amerikaner/internal/game"
)

// Outbox is what a phone with scripts has entered since it opened a game. Its clock is the app's.
type Outbox struct {
	// Fields is the push as it will be sent.
	Fields url.Values
	app    *App
	phone  *Phone
	game   string
	place  url.Values
}

// Outbox opens a game on a phone, which from then on sees no more of it.
func (a *App) Outbox(phone *Phone, game string) *Outbox {
	a.t.Helper()
	_, place := phone.Open(game).Form("#round", "")
	return &Outbox{Fields: url.Values{}, app: a, phone: phone, game: game, place: place}
}

func (o *Outbox) clock() string { return strconv.FormatInt(o.app.Now().UnixMilli(), 10) }

func (o *Outbox) form(fields string) url.Values {
	given, err := url.ParseQuery(fields)
	Must(o.app.t, err)
	form := maps.Clone(o.place)
	form.Set("id", game.NewRowKey())
	form.Set("at", o.clock())
	maps.Copy(form, given)
	return form
}

// Add makes an entry of the fields in a query string, and returns its ID.
func (o *Outbox) Add(fields string) string {
	form := o.form(fields)
	o.Fields.Add("entry", form.Encode())
	return form.Get("id")
}

// Play enters rounds, each written as for Round.
func (o *Outbox) Play(rounds ...string) *Outbox {
	for _, round := range rounds {
		o.Add(Round(round))
	}
	return o
}

// Begin half-fills the panel with the fields in a query string.
func (o *Outbox) Begin(fields string) *Outbox {
	o.Fields.Set("draft", o.form(fields).Encode())
	return o
}

// Send pushes all of it, and keeps it, as a phone does that loses the answer.
func (o *Outbox) Send() Page {
	o.app.t.Helper()
	o.Fields.Set("clock", o.clock())
	return o.phone.Post(o.game+"/push", o.Fields)
}

// Choose answers the comparison on a page with the option of a class, or with the first for "".
func (p Page) Choose(class string) Page {
	p.phone.t.Helper()
	return p.Submit("#comparison", p.Choice(class))
}

// Choice is what Choose sends besides the hidden fields, as a query string.
func (p Page) Choice(class string) string {
	option := "[name=choice]"
	if class != "" {
		option = ".choice." + class + " input"
	}
	return "choice=" + url.QueryEscape(p.Attribute(option, "value"))
}
