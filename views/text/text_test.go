package text_test

import (
	"testing"

	"amerikaner/views/text"
)

func TestTheBrowsersLanguage(t *testing.T) {
	for accept, want := range map[string]text.Text{
		"nb-NO,nb;q=0.9,en;q=0.8": text.Norwegian, "no": text.Norwegian, "nn-NO": text.Norwegian, "da": text.Norwegian,
		"sv-SE,en;q=0.5": text.Norwegian, "de,nb;q=0.7,en;q=0.3": text.Norwegian,
		"en-GB,nb;q=0.8": text.English, "nb;q=0.2,en": text.English, "de": text.English, "": text.English, ";;;": text.English,
	} {
		if got := text.ForBrowser(accept); got != want {
			t.Errorf("%q gives %s, want %s", accept, got, want)
		}
	}
}
