package importer

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// DuplicateAnswer is what the player has said about a game in the file that the table may have already.
type DuplicateAnswer int

// The answers.
const (
	NotAnswered DuplicateAnswer = iota
	KeepBoth
	LeaveOut
)

// Plan says which of a file's games are new to a table. It is indexed like File.Games.
type Plan struct {
	File File
	// Present says whether the table has each game. One that it has is not imported.
	Present []history.Presence
	// Differing holds the table's version of a game that has the same ID, but other content.
	Differing map[int]game.Game
	// Similar holds a game of the table's that may or may not be the same game, so that the player is asked.
	Similar map[int]game.Game

	answers []DuplicateAnswer
}

// NewPlan compares a file with a table. For each game it takes whether the table has its ID, the table's game that
// is most like it (or nil), and the player's answer.
//
// The store skips a game by its ID. So a game that is to be left out gets the ID of the table's own, and one that is
// to be kept beside a game with the same ID gets a new one. That changes file.Games and present in place.
func NewPlan(file File, present []history.Presence, counterparts []*game.Game, answers []DuplicateAnswer) Plan {
	plan := Plan{File: file, Present: present, Differing: map[int]game.Game{}, Similar: map[int]game.Game{}, answers: answers}
	games := file.Games

	// A game at the table is at most one of the file's. Any other that is like it is a game of its own.
	isTaken := map[*game.Game]bool{}
	for i, stored := range counterparts {
		isTaken[stored] = isTaken[stored] || present[i].Has()
	}
	for i, stored := range counterparts {
		if stored == nil {
			continue
		}
		haveTheirOwnIDs := !history.IsContentID(games[i].FileID) && !history.IsContentID(stored.FileID)
		switch {
		case present[i].Has() && file.DiffersFrom(i, *stored):
			plan.Differing[i] = *stored
			if answers[i] == KeepBoth {
				games[i], present[i] = history.AsSecond(games[i]), history.Absent
			}
		case present[i].Has(), isTaken[stored], haveTheirOwnIDs:
		case file.isSurely(i, *stored):
			games[i].FileID, present[i] = stored.FileID, history.InHistory
			isTaken[stored] = true
		default:
			plan.Similar[i] = *stored
			if answers[i] == LeaveOut {
				games[i].FileID, present[i] = stored.FileID, history.InHistory
			}
		}
	}
	return plan
}

// NewGames lists the games that an import would add.
func (p Plan) NewGames() (games []game.Game) {
	for i, g := range p.File.Games {
		if !p.Present[i].Has() {
			games = append(games, g)
		}
	}
	return games
}

// Unanswered lists what must be answered before a game can be imported. Nothing is asked about one that is left out.
func (p Plan) Unanswered(index int) []refusal.Code {
	if p.Present[index].Has() {
		return nil
	}
	questions := p.File.Notes(index).Unanswered
	if _, isSimilar := p.Similar[index]; isSimilar && p.answers[index] != KeepBoth {
		return slices.Concat([]refusal.Code{gamefile.UnsureIfSame}, questions)
	}
	return questions
}

// FirstUnanswered returns the first open question as a refusal, or nil if the file can be imported.
func (p Plan) FirstUnanswered() error {
	for i := range p.File.Games {
		questions := p.Unanswered(i)
		if len(questions) == 0 {
			continue
		}
		if len(p.File.Games) == 1 {
			return questions[0]
		}
		return gamefile.GameError{Game: i + 1, Err: questions[0]}
	}
	return nil
}

// DiffersFrom reports whether a game in the file differs from the table's version of it. Names are not compared, since
// a table can change those. For a scoresheet, neither are the date, the note and the end, which it seldom has.
func (f File) DiffersFrom(index int, stored game.Game) bool {
	mine, theirs := f.Games[index].ForExport(), stored.ForExport()
	if f.Sheets != nil || f.IsTableSheet {
		return !history.SameOnPaper(mine, theirs) && !slices.EqualFunc(gamefile.ResultOf(mine).Points, gamefile.ResultOf(theirs).Points, slices.Equal)
	}
	if f.Undated[index] {
		mine.Date = theirs.Date
	}
	mine.Players = theirs.Players
	return !mine.Equal(theirs.Setup) || !slices.EqualFunc(mine.ForScoring().Rounds, theirs.ForScoring().Rounds, scoring.Round.Equal)
}

// isSurely reports whether a game with no ID is the same as the table's: it has the same names and points, on the same
// day.
func (f File) isSurely(index int, stored game.Game) bool {
	g := f.Games[index]
	isSameDay := !f.Undated[index] && g.Date == stored.Date
	return history.IsContentID(g.FileID) && isSameDay && history.SameOnPaper(g, stored) && !f.DiffersFrom(index, stored)
}
