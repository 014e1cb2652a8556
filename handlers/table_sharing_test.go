package handlers_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
)

func TestAnInviteAsksBeforeItJoins(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	invite := owner.Open(game+"/share").Attribute("a#invite", "href")
	guest := apptest.NewPhone(t, owner.Base)
	guest.Open("/").Has(1, "a[href='/join']")
	guest.Open("/join").Submit("#paste-link", "link=nonsense").Want(http.StatusUnprocessableEntity).Has(1, "[value=nonsense]")
	asked := guest.Open("/join").Submit("#paste-link", url.Values{"link": {"Bli med: " + invite + " 🃏"}}.Encode()).Follow().Says("h2", "Anne, Bjørn")
	guest.Get(game).Want(http.StatusNotFound)

	if to := asked.Submit("#join", "name=Mormor").Location(); to != game {
		t.Errorf("joining leads to %s", to)
	}
	guest.Play(game, "0:9 1 2=2 3=1")
	owner.Open(game+"/changes").Says("li:nth-child(1)", "Mormor")
}

func TestEitherLinkCanBeReplaced(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Member(game)
	for _, link := range []string{"invite", "watch"} {
		share := owner.Open(game + "/share")
		replaced := share.Submit("#replace-"+link, "").Follow()
		guest.Get(share.Attribute("#"+link, "href")).Want(http.StatusNotFound)
		guest.Open(replaced.Attribute("#"+link, "href"))
	}
	guest.Open(game)
}

func TestAPhoneSitsAtSeveralTables(t *testing.T) {
	t.Parallel()
	phone, family := newGame(t, "")
	phone.Open("/tables/1").Submit("#names", "table=Hjemme&phone=Far").Location()
	form := phone.Open("/tables")
	form.Submit("#new-table", "name=Hytta").Location()
	form.Submit("#new-table", "name=Hytta").Follow().Says("h1", "Hytta").Has(0, ".game-card")
	phone.Start("player=Åse&player=Per")
	phone.Open(family+"/changes").Says("li", "Far")
	phone.Open("/tables").Has(2, "[action$=choose]").Submit("[action='/tables/1/choose']", "").Follow().Says("h1", "Hjemme").Says(".game-card", "Anne")

	leaving := phone.Open("/tables/1/phones/1/remove").Says("#confirm", "last phone")
	leaving.Submit("#confirm", "").Follow().Says("h1", "Hytta")
	phone.Get(family).Want(http.StatusNotFound)
	phone.Open(leaving.Attribute("#invite", "href")).Submit("#join", "").Location()
	phone.Open(family)
}

func TestOthersAreOfferedTheRematch(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	playToTheEnd(owner, game)
	guest := owner.Member(game)
	owner.Open(game).Submit("[action$=rematch]", "").Location()
	guest.Open(game).Says("#rematch", "Join the rematch")
}

func TestTwentySavesAtOnce(t *testing.T) {
	t.Parallel()
	for different, wantTaken := range map[bool]int{false: 20, true: 1} {
		phone, game := newGame(t, "")
		page := phone.Open(game)
		statuses := make(chan int, 20)
		var saves sync.WaitGroup
		for i := range 20 {
			round := "0:9 1 2=2 3=1"
			if different {
				round = fmt.Sprintf("0:9 1 2=%d 3=%d", i/5, i%5)
			}
			saves.Go(func() { statuses <- page.Submit("#round", apptest.Round(round)).Status })
		}
		saves.Wait()
		counts := map[int]int{}
		for range 20 {
			counts[<-statuses]++
		}
		if counts[http.StatusSeeOther] != wantTaken || counts[http.StatusConflict] != 20-wantTaken {
			t.Errorf("different=%v: statuses %v", different, counts)
		}
		phone.Open(game).Has(1, "#sheet tbody tr")
	}
}

// listen opens a page's stream, and returns it after the greeting.
func listen(t *testing.T, phone *apptest.Phone, page, since string) *bufio.Reader {
	t.Helper()
	response, err := phone.Client.Get(phone.Base + page + "/events?since=" + since)
	apptest.Must(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	stream := bufio.NewReader(response.Body)
	if nextEvent(stream) != "data: " {
		t.Fatalf("no stream: %s", response.Status)
	}
	return stream
}

func nextEvent(stream *bufio.Reader) string {
	line, _ := stream.ReadString('\n')
	_, _ = stream.ReadString('\n')
	return strings.TrimSuffix(line, "\n")
}

func TestAStreamReportsWhatThePageHasMissedAndEndsWithItsAccess(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Member(game)
	counter := func() string { return guest.Open(game).Attribute("#game", "data-change-counter") }
	old := counter()
	live := listen(t, guest, game, old)
	owner.Play(game, "0:9 1 2=2 3=1")
	for _, stream := range []*bufio.Reader{live, listen(t, guest, game, old), listen(t, guest, game, "before-a-restart.99")} {
		if got, want := nextEvent(stream), "data: "+counter(); got != want {
			t.Errorf("event %q, want %q", got, want)
		}
	}
	owner.Post("/tables/1/phones/2/remove", nil).Location()
	if rest, err := io.ReadAll(live); err != nil || len(rest) > 0 {
		t.Errorf("the stream went on with %q, %v", rest, err)
	}
}

func TestAPhoneHasALimitedNumberOfStreams(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	for range limits.StreamsPerPhone {
		listen(t, owner, game, "")
	}
	owner.Get(game + "/events").Want(http.StatusTooManyRequests)
	listen(t, owner.Member(game), game, "")
}

func TestALinkThatWasReplacedSaysSoAndHowToGetTheNewOne(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	stranger := apptest.NewPhone(t, owner.Base)
	for link, advice := range map[string]string{
		"board": "Show the score on a TV", "watch": "the game has been deleted", "guest": "Ask for a new one", "invite": "Ask for a new one",
	} {
		share := owner.Open(game + "/share")
		share.Submit("#replace-"+link, "").Location()
		stranger.Get(share.Attribute("#"+link, "href")).Want(http.StatusNotFound).Says("h1", "The link does not work").Says("main", "replaced", advice)
	}
}
