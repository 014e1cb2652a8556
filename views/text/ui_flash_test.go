package text_test

import (
	"testing"

	"amerikaner/views/text"
)

func TestEveryFlashHasWords(t *testing.T) {
	for _, flash := range constants[text.Flash](t, "views/text") {
		for number := range 3 {
			inBothLanguages(t, flash, func(l text.Text) string { return l.Confirmation(flash, number) })
		}
	}
}
