package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// The values of HandSearch.Bid that are not a number.
const (
	AnyAmerikaner = "amerikaner"
	AnyNumber     = "number"
)

// HandSearch says which rounds to list. What it leaves empty matches all.
type HandSearch struct {
	Bidder, Partner, Defender int64
	// Side must all be on the bidding side, in either role.
	Side []int64
	// Bid is a number, AnyNumber or AnyAmerikaner.
	Bid string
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
	comesAfter := afterHand(after)
	s.each(games, func(hand stats.Played) {
		found.add(hand.Hand, s.Subject())
		switch {
		case found.Next != "" || !comesAfter(hand):
		case len(found.Page) < limit:
			found.Page = append(found.Page, hand)
		default:
			found.Next = cursorOfHand(found.Page[limit-1])
		}
	})
	return found
}

// each visits the matching hands, newest first.
func (s *HandSearch) each(games []*stats.Game, visit func(stats.Played)) {
	bid, _ := strconv.Atoi(s.Bid)
	var left Words
	for _, g := range slices.Backward(games) {
		if subject := s.Subject(); subject != 0 && !slices.Contains(g.Players, subject) {
			continue
		}
		left = left[:0]
		for i := range s.Words {
			if !s.Words[i].describes(g) {
				left = append(left, s.Words[i])
			}
		}
		if !left.matchGame(g) {
			continue
		}
		for i := len(g.Hands) - 1; i >= 0; i-- {
			hand := &g.Hands[i]
			if s.matchesPeople(hand) && s.matchesBid(hand, bid) && left.matchHand(hand) && (hand.Number > 0 || s.Words.areInNote(hand)) {
				visit(stats.Played{Hand: hand, Game: g})
			}
		}
	}
}

func (s *HandSearch) matchesPeople(h *stats.Hand) bool {
	if s.Bidder != 0 && h.Bidder != s.Bidder || s.Partner != 0 && h.Partner != s.Partner {
		return false
	}
	for _, player := range s.Side {
		if !h.OnBiddingSide(player) {
			return false
		}
	}
	if s.Defender == 0 {
		return true
	}
	_, dealtIn := h.ScoreOf(s.Defender)
	return dealtIn && h.Bidder != 0 && !h.OnBiddingSide(s.Defender)
}

func (s *HandSearch) matchesBid(h *stats.Hand, number int) bool {
	switch {
	case s.Made != nil && (h.Bidder == 0 || h.Made != *s.Made),
		s.Deal.Tricks != 0 && h.Deal.Tricks != s.Deal.Tricks,
		s.Deal.Players != 0 && h.Deal.Players != s.Deal.Players:
		return false
	case s.Bid == "":
		return true
	case s.Bid == AnyAmerikaner:
		return h.IsAmerikaner()
	case s.Bid == AnyNumber:
		return h.Kind == scoring.Bid
	}
	return h.Bid == number && h.Kind == scoring.Bid
}

// areInNote reports whether any of the words is in a row's own note.
func (words Words) areInNote(h *stats.Hand) bool {
	return slices.ContainsFunc(words, func(w word) bool { return strings.Contains(h.NoteKey, w.key) })
}

func (f *FoundHands) add(h *stats.Hand, subject int64) {
	f.Count++
	if h.Bidder == 0 {
		return
	}
	f.Made.Of++
	if h.Made {
		f.Made.Hits++
	}
	f.Needed += h.Needed
	if subject != 0 {
		score, _ := h.ScoreOf(subject)
		f.Points += score.Points
		f.Tricks += score.Tricks
	}
}

// cursorOfHand is its game's cursor, a dot and its position.
func cursorOfHand(h stats.Played) string {
	return cursor(h.Game.Date, h.Game.Started, h.Game.Serial) + "." + strconv.Itoa(h.Position)
}

// afterHand returns a test for hands that are older than the one at a cursor. With no cursor, all are.
func afterHand(cursor string) func(stats.Played) bool {
	gameCursor, number, _ := strings.Cut(cursor, ".")
	game := gameAt(gameCursor)
	position, _ := strconv.Atoi(number)
	return func(h stats.Played) bool {
		return cursor == "" || cmp.Or(Chronological(h.Game, game), h.Position-position) < 0
	}
}
