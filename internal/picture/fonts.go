package picture

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font/opentype"
)

// The fonts are parsed at the first picture, so that a server that draws none does not hold them in memory.
var (
	sans  = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(liberationsansbold.TTF)) })
	serif = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(liberationserifbold.TTF)) })
)

// must is for what fails only if an embedded font is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Legible leaves out the letters and emoji that would come out as boxes.
func Legible(text string) string {
	var kept strings.Builder
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if !strings.ContainsFunc(letters.Str(), cannotDraw) {
			kept.WriteString(letters.Str())
		}
	}
	legible := strings.Join(strings.Fields(kept.String()), " ")
	if legible != text && !strings.ContainsFunc(legible, isLetterOrDigit) {
		return "" // a hyphen is all that is left of the name
	}
	return legible
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// cannotDraw is true of Hebrew too, which the fonts have, but which would be drawn from left to right.
func cannotDraw(r rune) bool {
	for _, font := range []*opentype.Font{sans(), serif()} {
		if glyph, err := font.GlyphIndex(nil, r); err != nil || glyph == 0 {
			return true
		}
	}
	return unicode.Is(unicode.Hebrew, r)
}
