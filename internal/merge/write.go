// Package merge decides what a write means, given the game as it is now. Every function is pure: the time and the
// phone are passed in, and nothing is stored.
//
// Every write to a game goes through [State.Apply]. The three main kinds differ in what their sender knows:
//
//   - A [Form] names the very revision that it writes. It is appended or refused, and never waits.
//   - A [PushRequest] has entries that a phone made on top of a game that may have moved on. They are compared with
//     the sheet, and wait for a choice if anything is in doubt.
//   - A [Copy] is a phone's whole log. What it adds is appended if the server has nothing newer, and is otherwise
//     turned into entries.
//
// # Words
//
// "The sheet" is the server's list of rows, and "the phone" is the sender's. A hand is one deal of the cards as it was
// really played. A round is what somebody entered about it, so two phones can have two rounds for one hand, and one of
// them may have a mistake in it. A round with only points agrees with a round with a bid if they score the same, and the
// sheet then keeps the bid. See game.SameHand.
//
// # The path of a push
//
//	receive    drops the entries that have come before            receive.go
//	Compare    lists both sheets, and pairs their rows            rows.go, align.go, questions.go
//	Options    lists the ways to settle them                      options.go
//	carryOut   turns one of those into revisions                  outcome.go
//	settle     records what became of each entry                  settle.go
//
// # When the table is asked
//
// The app never guesses for the table. A push is merged with no question only if one side's new rounds are the start
// of the other's, no row or setting was changed on both sides, and the rules allow every row. A redeal or an
// adjustment on one side does not stand in the way. A game that is in the bin, or has ended since the phone saw it,
// takes no round without a question. See mergeUnasked.
//
// Any other push is stored in [Received] and acknowledged. The sheet stays as it is and play goes on, until some phone
// at the table sends an [Answer]. The [Comparison] is not stored. It is worked out again for each page, so it follows the game.
package merge

import (
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// State is everything that a store has for one game.
type State struct {
	Game     game.Game
	Received Received
	// Phones are those of the game's table, by ID.
	Phones map[int64]tables.Phone
	// Second is a new game that a choice has split off, to be stored beside Game.
	Second *game.Game
	// Offline is set on a phone with no signal. It cannot start or settle a comparison, which is for the whole table.
	Offline bool
}

// Sender is the phone that a write comes from. Now is in its time zone.
type Sender struct {
	Phone tables.Phone
	Now   time.Time
}

// Write is what a phone asks of a game: a Form, a Bid, a PushRequest, an Answer, a Fix, a Copy or a UnsentBid.
type Write interface {
	applyTo(s State, from Sender) (Result, error)
}

// Result is a game after a write.
type Result struct {
	State
	// Changed is false if there is nothing to store, as for a write that has come before.
	Changed bool
	// Report is filled in for a PushRequest.
	Report Report
}

// Apply carries out a write, all or nothing. Applying the same write again changes nothing.
// The error is game.ErrConflict, game.ErrNotFound, game.ErrNeedsServer or a refusal.
func (s State) Apply(write Write, from Sender) (Result, error) {
	result, err := write.applyTo(s, from)
	if errors.Is(err, game.GuestTooLate) && s.Game.Binned {
		return Result{}, game.MembersOnly
	}
	if err != nil {
		return Result{}, err
	}
	if s.Offline && !slices.EqualFunc(s.Received.Disputed, result.Received.Disputed, Push.sameAs) {
		return Result{}, game.ErrNeedsServer
	}
	result.Changed = result.differsFrom(s)
	return result, nil
}

func (s State) differsFrom(before State) bool {
	sameGame := len(s.Game.Log) == len(before.Game.Log) && s.Game.Binned == before.Game.Binned && s.Game.Bid == before.Game.Bid
	return !sameGame || !s.Received.SameAs(before.Received)
}
