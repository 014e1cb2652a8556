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

// unanswered lists what must be answered before a game can be imported. Nothing is asked of one that is left out.
func (p ImportPreview) unanswered(index int) []refusal.Code {
	if p.Present[index].Has() {
		return nil
	}
	questions := p.File.Notes(index).Unanswered
	if _, isSimilar := p.Similar[index]; isSimilar && forms.SecondChosen(p.Choices.Values, index) != forms.KeepBoth {
		return slices.Concat([]refusal.Code{gamefile.UnsureIfSame}, questions)
	}
	return questions
}

// FirstUnanswered is a refusal that names an open question. It is nil if the file can be imported.
func (p ImportPreview) FirstUnanswered() error {
	for i := range p.File.Games {
		questions := p.unanswered(i)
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

func (p ImportPreview) asks(index int, question refusal.Code) bool {
	return slices.Contains(p.unanswered(index), question)
}

// mark is the class of a question that holds up the import, once the player has tried to confirm.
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

// withNoEndChosen counts the games to import that stop short, and have no answer.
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
