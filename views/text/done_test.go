package text_test

import (
	"testing"

	"amerikaner/views/text"
)

func TestEveryDeedHasWords(t *testing.T) {
	for _, deed := range constants[text.Flash](t, "views/text") {
		for number := range 3 {
			inBothLanguages(t, deed, func(l text.Text) string { return l.Confirmation(deed, number) })
		}
	}
}
