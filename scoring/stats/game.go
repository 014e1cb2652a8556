package stats

import (
	"cmp"
	"slices"

	"amerikaner/scoring"
)

// Game is what the statistics and the searches need of a game. It names people by their IDs, so it outlasts a rename.
// It is shared between requests, and never changed once it has been made.
type Game struct {
	Label
	// Players are all who have been seated.
	Players []int64
	// Over is set for a game that has ended in any way, and Finished unless it was abandoned.
	Over, Finished bool
	// Results are for those who were seated at the end. A game that is not finished, or has no rows, has none.
	Results []Result
	Rounds  int
	Hands   []Hand
	// isFullRace is set for a game that can set the record for speed.
	isFullRace bool
}

// Label is what is known of a game besides its score.
type Label struct {
	ID, FileID string
	// Date is that of the game's evening. Started, in Unix milliseconds, and then Serial order the games within it.
	Date            string
	Started, Serial int64
	// NoteKey is the game's own note, and RowNotesKey those of all its rows, in the form that a search compares.
	NoteKey, RowNotesKey string
	// Tournament is the ID of the game's tournament, if it has one, and Heat the number of its heat there.
	Tournament string
	Heat       int
}

// Result is how a finished game went for someone who was seated at the end.
type Result struct {
	Player int64
	Total  int
	Won    bool
	// deficit is the furthest that a winner was behind.
	deficit int
}

// Hand is a counted row: a round, or any other row that has a note. A search reads every hand of a history, and takes
// as long as there are bytes to read. So a Hand has small numbers, and keeps elsewhere what few searches ask for.
type Hand struct {
	// Bidder and Partner are 0 for nobody.
	Bidder, Partner int64
	// Scores has those who were dealt in.
	Scores []Score
	// Bid is 0 unless a number was bid. Needed and Taken are the bidding side's tricks.
	Bid, Needed, Taken int16
	// Number is 0 for a row that is no round.
	Position, Number int16
	Deal             Deal
	Made, HasNote    bool
	*Wording
}

// Wording is what it takes to put a hand into words.
type Wording struct {
	Kind scoring.Kind
	// NoteKey is the note in the form that a search compares.
	Note, NoteKey string
}

// Deal is what must be the same for two numbers of tricks to be compared.
type Deal struct{ Tricks, Players int16 }

// Score is one player's part in a hand. Tricks is 0 on the bidding side, whose tricks are counted together.
type Score struct {
	Player         int64
	Points, Tricks int32
}

// Summarize takes a game's sheet, and the ID of the player in each seat.
func Summarize(label Label, players []int64, sheet scoring.Sheet) *Game {
	g := &Game{Label: label, Over: sheet.Over(), Finished: sheet.Finished(), Rounds: sheet.Played}
	end := sheet.Seating()
	for _, seat := range slices.Concat(end.Seated, end.Gone) {
		g.Players = append(g.Players, players[seat])
	}
	g.Hands = make([]Hand, 0, sheet.Played)
	for _, line := range sheet.Counted() {
		if line.Round.Kind.IsRound() || line.Round.Note != "" {
			g.Hands = append(g.Hands, handOf(line, players))
		}
	}
	if !sheet.Finished() || len(sheet.Lines) == 0 {
		return g
	}
	g.isFullRace = isFullRace(sheet)
	for _, seat := range slices.Sorted(slices.Values(end.Seated)) {
		result := Result{Player: players[seat], Total: sheet.Totals[seat], Won: sheet.Won(seat)}
		if result.Won {
			result.deficit = deficit(sheet, seat)
		}
		g.Results = append(g.Results, result)
	}
	return g
}

func handOf(line scoring.Line, players []int64) Hand {
	round, seating := line.Round, line.Seating()
	h := Hand{
		Position: int16(line.Position), Number: int16(line.Number), HasNote: round.Note != "",
		Deal:    Deal{Tricks: int16(seating.Rules.Tricks), Players: int16(seating.NumberDealtIn())},
		Wording: &Wording{Kind: round.Kind, Note: round.Note},
	}
	if round.Kind.HasBidder() {
		h.Bidder, h.Bid = players[round.Bidder], int16(round.Bid)
		h.Needed, h.Taken, h.Made = int16(line.Needed), int16(line.Taken), line.Made
	}
	if round.Kind.HasPartner() && round.Partner != scoring.NoSeat {
		h.Partner = players[round.Partner]
	}
	h.Scores = make([]Score, 0, h.Deal.Players)
	for seat, score := range line.Scores {
		if round.Kind.IsRound() && score.Applies() {
			h.Scores = append(h.Scores, Score{Player: players[seat], Points: int32(score.Points), Tricks: int32(round.Tricks[seat])})
		}
	}
	return h
}

// isFullRace is false for a low target, and for points that no round gave, such as a total carried over from paper.
func isFullRace(sheet scoring.Sheet) bool {
	adjusted := slices.ContainsFunc(sheet.Counted(), func(line scoring.Line) bool {
		headStart := line.Round.Kind == scoring.Lineup && slices.Max(line.Points()) > 0
		return line.Round.Kind == scoring.Adjustment && !line.Round.IsNote() || headStart
	})
	return sheet.Ending == scoring.ReachedTarget && sheet.Rules.Target >= scoring.Defaults(scoring.BestNumber).Target &&
		!adjusted && len(sheet.Suspicions()) == 0
}

// deficit is the furthest that a seat was behind the leader, while at the table.
func deficit(sheet scoring.Sheet, seat int) int {
	worst := 0
	for _, line := range sheet.Counted() {
		if seating := line.Seating(); seating.Has(seat) {
			worst = max(worst, seating.Highest(line.Totals)-line.Totals[seat])
		}
	}
	return worst
}

// HasResult reports whether the game counts in the standings.
func (g *Game) HasResult() bool { return len(g.Results) > 0 }

// ResultOf reports false if the game does not count for the player.
func (g *Game) ResultOf(player int64) (Result, bool) {
	for _, result := range g.Results {
		if result.Player == player {
			return result, true
		}
	}
	return Result{}, false
}

// Compare is positive if r finished ahead of the other, and 0 if they were level. A winner is ahead of one who did not
// win, even on an equal total.
func (r Result) Compare(other Result) int {
	return cmp.Or(compareBool(r.Won, other.Won), cmp.Compare(r.Total, other.Total))
}

// IsAmerikaner reports whether all the tricks were bid, alone or with a partner.
func (h *Hand) IsAmerikaner() bool { return h.Bidder != 0 && h.Bid == 0 }

// OnBiddingSide reports whether a player was the bidder or the partner.
func (h *Hand) OnBiddingSide(player int64) bool { return player == h.Bidder || player == h.Partner }

// IsDefendedBy reports whether a player was dealt in against a bid.
func (h *Hand) IsDefendedBy(player int64) bool {
	if h.Bidder == 0 || h.OnBiddingSide(player) {
		return false
	}
	_, dealtIn := h.ScoreOf(player)
	return dealtIn
}

// ScoreOf reports false if the player was not dealt in.
func (h *Hand) ScoreOf(player int64) (Score, bool) {
	for _, score := range h.Scores {
		if score.Player == player {
			return score, true
		}
	}
	return Score{}, false
}

// BiddersPoints is what the bid gave the bidder.
func (h *Hand) BiddersPoints() int {
	score, _ := h.ScoreOf(h.Bidder)
	return int(score.Points)
}

// roleOf is for a player who was dealt in, in a hand with a bidder.
func (h *Hand) roleOf(player int64) scoring.Role {
	switch player {
	case h.Bidder:
		return scoring.AsBidder
	case h.Partner:
		return scoring.AsPartner
	}
	return scoring.AsDefender
}

// Played is a hand together with its game.
type Played struct {
	*Hand
	Game *Game
}
