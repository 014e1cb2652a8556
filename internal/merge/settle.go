package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// nobody stands in for the phone that chose, in a merge that asked no question.
const nobody = 0

// settle makes an outcome the game, and records in Received what became of each entry.
func (c *Comparison) settle(out Outcome, chosenBy int64) State {
	s := c.State
	s.Received = s.Received.clone()
	s.Received.Disputed = slices.DeleteFunc(s.Received.Disputed, func(disputed Push) bool { return disputed.ID() == c.Push.ID() })
	s.Game = out.Game
	if chosenBy != nobody && len(out.Game.Log) > len(c.Game.Log) {
		s.Game.Binned = false
	}
	lastOfRow := map[string]string{}
	for _, entry := range c.Push.Entries {
		lastOfRow[entry.rowKey()] = entry.ID
	}
	versions := versionsByRow(s.Game)
	for _, entry := range c.Push.Entries {
		if s.Received.isMerged(entry) {
			continue
		}
		last := lastOfRow[entry.rowKey()]
		s.Received.Receipts[entry.ID] = out.placed[last]
		round := c.seats.moved(entry.Round)
		saysTheSame := func(version *scoring.Round) bool {
			return game.Covers(*version, *round, s.Game.RulesAt(out.placed[last]))
		}
		if round == nil || slices.ContainsFunc(versions[out.placed[last]], saysTheSame) {
			continue
		}
		left := c.leftOut(entry, *round, len(s.Game.Log))
		if last == entry.ID {
			left.ChosenBy = chosenBy
		}
		s.Received.LeftOut = append(s.Received.LeftOut, left)
	}
	return s
}

// versionsByRow lists all that each row has said, also before it was undone and entered anew under another key.
func versionsByRow(g game.Game) map[string][]*scoring.Round {
	versions := map[string][]*scoring.Round{}
	for _, rev := range g.Log {
		if rev.Kind().HasRound() {
			key := g.KeyOfHand(rev.Key)
			versions[key] = append(versions[key], rev.Round)
		}
	}
	return versions
}

func (c *Comparison) leftOut(entry Entry, round scoring.Round, logLength int) LeftOut {
	left := LeftOut{Round: round, PhoneID: entry.PhoneID, At: entry.At, LogLength: logLength}
	if len(c.Players) > len(c.Game.Players) {
		left.Names = c.Names()
	}
	return left
}

// splitOff leaves the game as it is, and makes a second game of an outcome.
func (c *Comparison) splitOff(out Outcome, by Sender) State {
	s := c.settle(Outcome{Game: c.Game}, by.Phone.ID)
	s.Second = new(c.secondGame(out, by.Phone))
	return s
}

// secondGame has an outcome's rows. It is stopped only if the phone had stopped its own.
func (c *Comparison) secondGame(out Outcome, startedBy tables.Phone) game.Game {
	setup := out.Game.Setup
	setup.Stop = c.setups.phone.Stop
	second := game.Start(SecondGameID(c.Game, c.Push.ID()), setup, startedBy, c.Game.StartedAt())
	second.SmallHours = c.Game.SmallHours && setup.Date == c.Game.Log[0].Setup.Date
	editor := second.Edit()
	for _, row := range out.Game.Rows {
		editor.AddUnchecked(game.Revision{Key: editor.NextKey(), Number: 1, Round: row.Round, At: row.At, Phone: row.Phone})
	}
	return editor.Game
}

// SecondGameID is the ID of the game that a choice about a push splits off.
func SecondGameID(g game.Game, push string) string {
	sum := sha256.Sum256([]byte(g.ID + " " + push))
	return hex.EncodeToString(sum[:8])
}
