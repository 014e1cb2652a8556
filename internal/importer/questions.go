package importer

import (
	"cmp"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// This file applies the player's answers, and lists what is left to ask.

// StillPlaying is the answer that keeps a game open, in the place of a scoring.Stop. It is never stored.
const StillPlaying scoring.Stop = "playing"

// answered returns the game with the player's answers about its date and its end. Its ID is worked out without them, so
// that the same sheet is recognised next time, whatever is answered.
func (g *sheetGame) answered(options Options) (game.Game, error) {
	asWritten := gamefile.Compose(g.setup, g.rounds, options.Now)
	sheet := asWritten.Sheet()
	setup, answers := g.setup, options.Games[g.notes.Key]
	setup.Date = cmp.Or(answers.Date, setup.Date)
	if options.YearIsEnough {
		setup.Date = cmp.Or(setup.Date, g.notes.PlayedOn.NewYear)
	}
	stop := cmp.Or(answers.Stop, options.Stop)
	if !sheet.Over() && stop != StillPlaying {
		setup.Stop = stop
	}
	// A sheet that we wrote says so if its game was stopped.
	g.notes.FallsShort = !sheet.Over() && !g.notes.IsOwn

	g.askIf(gamefile.UnsureStart, g.notes.hasUnsureBounds())
	g.askIf(gamefile.UnsureTarget, !g.hasChosenTarget && slices.ContainsFunc(sheet.Lines, isRoundAfterTheEnd))
	g.askIf(gamefile.UnsureDate, setup.Date == "" && g.notes.PlayedOn.Written != "")

	read := game.Compose(gamefile.Dated(setup, options.Now), g.rounds, options.Now)
	read.FileID = asWritten.FileID
	return read, read.Check()
}

func isRoundAfterTheEnd(line scoring.Line) bool {
	return !line.Counted && line.Round.Kind == scoring.Paper
}

func (g *sheetGame) askIf(question refusal.Code, isOpen bool) {
	if isOpen {
		g.notes.Unanswered = append(g.notes.Unanswered, question)
	}
}
