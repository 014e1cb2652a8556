package apptest

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Phone is a browser with its own cookies and no script. It does not follow redirects.
type Phone struct {
	Header http.Header
	Client *http.Client
	// Base is the server's address.
	Base string
	t    testing.TB
}

// NewPhone returns an English-speaking phone that has never visited.
func NewPhone(t testing.TB, base string) *Phone {
	jar, err := cookiejar.New(nil)
	Must(t, err)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Phone{t: t, Base: base, Header: http.Header{}, Client: &http.Client{Transport: withoutGzip, Jar: jar, CheckRedirect: stay}}
}

// withoutGzip saves a tenth of the tests' time. Browser tests get gzip, and so does a phone that asks for it.
var withoutGzip = &http.Transport{DisableCompression: true}

// Phone returns a new visitor to the app.
func (a *App) Phone() *Phone { return NewPhone(a.t, a.URL) }

// At returns a phone with the same cookies, for a copy of the app that this one has visited.
func (p *Phone) At(app *App) *Phone {
	phone := app.Phone()
	// A cookie belongs to a host, whatever the port, and every app is on loopback.
	host, err := url.Parse(app.URL)
	Must(app.t, err)
	phone.Client.Jar.SetCookies(host, p.Client.Jar.Cookies(host))
	return phone
}

// Page is an answer.
type Page struct {
	Status int
	Header http.Header
	Body   string
	phone  *Phone
	// document parses the body when a test first looks into it.
	document func() (*goquery.Document, error)
}

// Find returns the elements that match a CSS selector.
func (p Page) Find(selector string) *goquery.Selection {
	document, err := p.document()
	Must(p.phone.t, err)
	return document.Find(selector)
}

// Send makes a request to a path, or to a whole URL.
func (p *Phone) Send(method, target, contentType string, body io.Reader) Page {
	p.t.Helper()
	if strings.HasPrefix(target, "/") {
		target = p.Base + target
	}
	request, err := http.NewRequestWithContext(p.t.Context(), method, target, body)
	Must(p.t, err)
	request.Header = p.Header.Clone()
	request.Header.Set("Content-Type", contentType)
	response, err := p.Client.Do(request)
	Must(p.t, err)
	content, err := io.ReadAll(response.Body)
	Must(p.t, err)
	Must(p.t, response.Body.Close())
	parse := func() (*goquery.Document, error) { return goquery.NewDocumentFromReader(bytes.NewReader(content)) }
	return Page{Status: response.StatusCode, Header: response.Header, Body: string(content), phone: p, document: sync.OnceValues(parse)}
}

// Get fetches a page, whatever its status.
func (p *Phone) Get(target string) Page {
	p.t.Helper()
	return p.Send(http.MethodGet, target, "", nil)
}

// Open fetches a page that must be there.
func (p *Phone) Open(target string) Page {
	p.t.Helper()
	return p.Get(target).Want(http.StatusOK)
}

// Post sends fields as a form.
func (p *Phone) Post(target string, fields url.Values) Page {
	p.t.Helper()
	return p.Send(http.MethodPost, target, "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
}

// Start starts a game with the fields in a query string, and returns its path.
func (p *Phone) Start(fields string) string {
	p.t.Helper()
	return p.Open("/games/new").Submit("#new-game", fields).Location()
}

// Play saves rounds, each written as for Round.
func (p *Phone) Play(game string, rounds ...string) {
	p.t.Helper()
	for _, round := range rounds {
		if to := p.Open(game).Submit("#round", Round(round)).Location(); to != game {
			p.t.Fatalf("a saved round leads to %s, want %s", to, game)
		}
	}
}

// Four is the usual players, as fields for Start.
const Four = "player=Anne&player=Bjørn&player=Kari&player=Ola"

// Round turns "0:9 1 2=2 3=1" (contract, partner, and seat=tricks) or "paper 9 9 2 1" into a query string.
func Round(short string) string {
	words := strings.Fields(short)
	fields := []string{"contract=" + words[0]}
	for seat, word := range words[1:] {
		switch {
		case words[0] == "paper":
			fields = append(fields, "points-"+strconv.Itoa(seat)+"="+word)
		case strings.Contains(word, "="):
			fields = append(fields, "tricks-"+word)
		default:
			fields = append(fields, "partner="+word)
		}
	}
	return strings.Join(fields, "&")
}

// Form returns a form's action, and its hidden inputs overridden by the fields in a query string.
func (p Page) Form(selector, fields string) (string, url.Values) {
	p.phone.t.Helper()
	form := p.Find(selector).First()
	if form.Length() == 0 {
		p.phone.t.Fatalf("no %s on a page with status %d: %s", selector, p.Status, p.Words("body"))
	}
	given, err := url.ParseQuery(fields)
	Must(p.phone.t, err)
	values := url.Values{}
	for _, input := range form.Find("input[type=hidden]").EachIter() {
		values.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for name, value := range given {
		values[name] = value
	}
	return form.AttrOr("action", ""), values
}

// Submit posts what Form returns.
func (p Page) Submit(selector, fields string) Page {
	p.phone.t.Helper()
	return p.phone.Post(p.Form(selector, fields))
}

// Press taps a button that gets a page through the form that it names or stands in, with some fields filled in.
func (p Page) Press(selector, fields string) Page {
	p.phone.t.Helper()
	button := p.Find(selector).First()
	if button.Length() == 0 {
		p.phone.t.Fatalf("no %s on a page with status %d: %s", selector, p.Status, p.Words("body"))
	}
	action, values := p.Form("#"+button.AttrOr("form", button.Closest("form").AttrOr("id", "")), fields)
	name := button.AttrOr("name", "")
	values[name] = append([]string{button.AttrOr("value", "")}, values[name]...)
	action, _, _ = strings.Cut(action, "#")
	return p.phone.Get(action + "?" + values.Encode())
}

// Want ends the test unless the answer has this status.
func (p Page) Want(status int) Page {
	p.phone.t.Helper()
	if p.Status != status {
		p.phone.t.Fatalf("status %d, want %d: %s", p.Status, status, p.Words(".alert, h1"))
	}
	return p
}

// Location is where a form that was taken leads.
func (p Page) Location() string {
	p.phone.t.Helper()
	return p.Want(http.StatusSeeOther).Header.Get("Location")
}

// Follow opens the page that a form that was taken leads to.
func (p Page) Follow() Page {
	p.phone.t.Helper()
	return p.phone.Open(p.Location())
}

// Words is the text of every match, with single spaces.
func (p Page) Words(selector string) string {
	texts := p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Says fails the test unless the matches hold each phrase.
func (p Page) Says(selector string, phrases ...string) Page {
	p.phone.t.Helper()
	for _, phrase := range phrases {
		if got := p.Words(selector); !strings.Contains(got, phrase) {
			p.phone.t.Errorf("%s says %q, want it to hold %q", selector, got, phrase)
		}
	}
	return p
}

// Shows fails the test unless the totals are these, written as "9 9 2 -1".
func (p Page) Shows(totals string) Page {
	p.phone.t.Helper()
	if got := strings.ReplaceAll(p.Words("[data-total]"), "−", "-"); got != totals {
		p.phone.t.Errorf("totals are %q, want %q", got, totals)
	}
	return p
}

// Has fails the test unless a selector has this many matches.
func (p Page) Has(count int, selector string) Page {
	p.phone.t.Helper()
	if got := p.Find(selector).Length(); got != count {
		p.phone.t.Errorf("%s matches %d, want %d", selector, got, count)
	}
	return p
}

// Attribute is an attribute of the first match.
func (p Page) Attribute(selector, name string) string { return p.Find(selector).AttrOr(name, "") }

// Checked lists the checked inputs as "name=value", sorted.
func (p Page) Checked(form string) []string {
	checked := p.Find(form + " input[checked]").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("name", "") + "=" + s.AttrOr("value", "")
	})
	slices.Sort(checked)
	return checked
}

// Member returns a new phone that has joined a game's table by its invite.
func (p *Phone) Member(game string) *Phone { return p.admit(game, "#invite") }

// Guest returns a new phone that has joined a game's table by its guest link.
func (p *Phone) Guest(game string) *Phone { return p.admit(game, "#guest") }

func (p *Phone) admit(game, link string) *Phone {
	p.t.Helper()
	joiner := NewPhone(p.t, p.Base)
	joiner.Open(p.Open(game+"/share").Attribute(link, "href")).Submit("#join", "").Location()
	return joiner
}

// Upload sends a file to be imported, and returns the preview or the refusal.
func (p *Phone) Upload(content string) Page {
	p.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "upload")
	Must(p.t, err)
	_, err = io.WriteString(file, content)
	Must(p.t, errors.Join(err, form.Close()))
	return p.Send(http.MethodPost, "/import", form.FormDataContentType(), &body)
}
