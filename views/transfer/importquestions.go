package transfer

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
)

func (p ImportPreview) asks(index int, question refusal.Code) bool {
	return slices.Contains(p.Unanswered(index), question)
}

// mark returns the class that highlights an open question, once the player has tried to confirm.
func (p ImportPreview) mark(index int, question refusal.Code) templ.KeyValue[string, bool] {
	return templ.KV("unanswered", p.Choices.Error != "" && p.asks(index, question))
}

// asked counts the games for which a question is open.
func (p ImportPreview) asked(question refusal.Code) int {
	count := 0
	for i := range p.File.Games {
		if p.asks(i, question) {
			count++
		}
	}
	return count
}

// chosenEnd is the answer to "is the game finished?", if there is one.
func (p ImportPreview) chosenEnd(index int) string {
	return cmp.Or(p.Choices.Get(forms.StopPrefix+p.File.Notes(index).Key), p.Choices.Get(forms.EveryStop))
}

// withNoEndChosen counts the games to import whose sheet stops before anyone has won, and that have no answer to "is it
// finished?".
func (p ImportPreview) withNoEndChosen() int {
	count := 0
	for i := range p.File.Games {
		if p.File.Notes(i).FallsShort && !p.Present[i].Has() && p.chosenEnd(i) == "" {
			count++
		}
	}
	return count
}

// withOnlyAYear counts the games that forms.YearIsEnough would date.
func (p ImportPreview) withOnlyAYear() int {
	count := 0
	for i := range p.File.Games {
		if p.asks(i, gamefile.UnsureDate) && p.File.Notes(i).PlayedOn.NewYear != "" {
			count++
		}
	}
	return count
}

// namesInDoubt are those with a letter that depends on the file's encoding.
func (p ImportPreview) namesInDoubt() []string {
	isASCII := func(name string) bool { return utf8.RuneCountInString(name) == len(name) }
	names := slices.DeleteFunc(slices.Clone(p.Names), isASCII)
	return names[:min(len(names), matchedNames)]
}
