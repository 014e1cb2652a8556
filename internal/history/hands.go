package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/limits"
	"amerikaner/scoring/stats"
)

// Bid is what a search asks of the bid: a number of tricks, or one of the values below.
type Bid int

// The values of Bid that are no number of tricks.
const (
	AnyBid        Bid = 0
	AnyAmerikaner Bid = -1
	AnyNumber     Bid = -2
)

// ParseBid reads what String writes.
func ParseBid(text string) (bid Bid, valid bool) {
	for _, named := range []Bid{AnyBid, AnyAmerikaner, AnyNumber} {
		if text == named.String() {
			return named, true
		}
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > limits.Tricks {
		return AnyBid, false
	}
	return Bid(number), true
}

// String is the bid in an address.
func (b Bid) String() string {
	switch b {
	case AnyBid:
		return ""
	case AnyAmerikaner:
		return "amerikaner"
	case AnyNumber:
		return "number"
	}
	return strconv.Itoa(int(b))
}

// is reports whether a hand has this bid. It is false for AnyBid.
func (b Bid) is(h *stats.Hand) bool {
	switch b {
	case AnyAmerikaner:
		return h.IsAmerikaner()
	case AnyNumber:
		return h.Bid > 0
	}
	return b != AnyBid && b == Bid(h.Bid)
}

// HandSearch says which rounds to list. What it leaves empty matches all.
type HandSearch struct {
	Bidder, Partner, Defender int64
	// Side must all be on the bidding side, in either role.
	Side []int64
	Bid  Bid
	// Made is nil for made and failed bids alike.
	Made *bool
	Deal stats.Deal
	// Words also find a row that is no round, such as a penalty, by its note.
	Words Words
}

// FoundHands is the answer to a HandSearch.
type FoundHands struct {
	// Page has the newest first. Next is the cursor for the page after it, or empty on the last.
	Page []stats.Played
	Next string
	// Count is of all the matches, and so are the sums below.
	Count int
	// Made is out of those with a bidder, and Needed is the tricks that they bid.
	Made   stats.Rate
	Needed int
	// Points and Tricks are those of the search's Subject.
	Points, Tricks int
}

// Subject is the player whose points a search adds up, or 0.
func (s *HandSearch) Subject() int64 { return cmp.Or(s.Defender, s.Bidder, s.Partner) }

// Run searches some games, which are oldest first. The page has up to limit hands that come after a cursor.
func (s *HandSearch) Run(games []*stats.Game, after string, limit int) FoundHands {
	var found FoundHands
	var matches []*stats.Hand
	subject, comesAfter := s.Subject(), afterHand(after)
	for _, g := range slices.Backward(games) {
		if subject != 0 && !slices.Contains(g.Players, subject) {
			continue
		}
		matches = s.matchesIn(g, matches[:0])
		found.addUp(matches, subject)
		for i := len(matches) - 1; i >= 0 && found.Next == ""; i-- {
			if hand := (stats.Played{Hand: matches[i], Game: g}); comesAfter(hand) {
				found.addToPage(hand, limit)
			}
		}
	}
	return found
}

// matchesIn lists a game's matching hands, in a slice that it may reuse. It runs over every hand of a history, so each
// part of the search is tested only if it was asked for.
func (s *HandSearch) matchesIn(g *stats.Game, matches []*stats.Hand) []*stats.Hand {
	// A word that describes the whole game need not be in the hand too.
	left := s.Words.notDescribing(g, make(Words, 0, mostWords))
	if !left.areIn(g) {
		return matches
	}
	for i := range g.Hands {
		h := &g.Hands[i]
		isWanted := (s.Bidder == 0 || h.Bidder == s.Bidder) &&
			(s.Partner == 0 || h.Partner == s.Partner) &&
			s.matchesMade(h) &&
			(s.Bid == AnyBid || s.Bid.is(h)) &&
			(s.Defender == 0 || h.IsDefendedBy(s.Defender)) &&
			s.matchesSide(h) &&
			s.matchesDeal(h) &&
			(len(left) == 0 || left.matchHand(h))
		if isRound := h.Number > 0; isWanted && (isRound || s.Words.areInNote(h)) {
			matches = append(matches, h)
		}
	}
	return matches
}

func (s *HandSearch) matchesMade(h *stats.Hand) bool {
	return s.Made == nil || h.Bidder != 0 && h.Made == *s.Made
}

func (s *HandSearch) matchesDeal(h *stats.Hand) bool {
	return (s.Deal.Tricks == 0 || s.Deal.Tricks == h.Deal.Tricks) && (s.Deal.Players == 0 || s.Deal.Players == h.Deal.Players)
}

func (s *HandSearch) matchesSide(h *stats.Hand) bool {
	for _, player := range s.Side {
		if !h.OnBiddingSide(player) {
			return false
		}
	}
	return true
}

// areInNote reports whether any of the words is in a row's own note.
func (words Words) areInNote(h *stats.Hand) bool {
	return slices.ContainsFunc(words, func(w *word) bool { return strings.Contains(h.NoteKey, w.key) })
}

// addToPage adds a hand if there is room. Otherwise it notes that there is a next page.
func (f *FoundHands) addToPage(h stats.Played, limit int) {
	if len(f.Page) < limit {
		f.Page = append(f.Page, h)
	} else {
		f.Next = cursorOfHand(f.Page[limit-1])
	}
}

func (f *FoundHands) addUp(hands []*stats.Hand, subject int64) {
	f.Count += len(hands)
	for _, h := range hands {
		f.Needed += int(h.Needed)
		if h.Bidder != 0 {
			f.Made.Of++
		}
		if h.Made {
			f.Made.Hits++
		}
		if subject != 0 {
			score, _ := h.ScoreOf(subject)
			f.Points += int(score.Points)
			f.Tricks += int(score.Tricks)
		}
	}
}

// cursorOfHand is its game's cursor, a dot and its position.
func cursorOfHand(h stats.Played) string {
	return cursor(h.Game.Date, h.Game.Started, h.Game.Serial) + "." + strconv.Itoa(int(h.Position))
}

// afterHand returns a test for hands that are older than the one at a cursor. With no cursor, all are.
func afterHand(cursor string) func(stats.Played) bool {
	gameCursor, number, _ := strings.Cut(cursor, ".")
	game := gameAt(gameCursor)
	position, _ := strconv.Atoi(number)
	return func(h stats.Played) bool {
		return cursor == "" || cmp.Or(Chronological(h.Game, game), int(h.Position)-position) < 0
	}
}
