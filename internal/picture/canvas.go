package picture

import (
	"slices"
	"strings"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font/opentype"
)

// The colours of static/css/ui/tokens.css. A player's colour, from 1, is deep on paper and pale on felt.
const (
	felt     = "#17432f"
	feltLit  = "#215a3f"
	feltSoft = "#cfe0d5"
	gold     = "#ffd667"
	paper    = "#f7f2e6"
	ink      = "#211e18"
	soft     = "#635d50"
	rule     = "#e6dfcc"
	white    = "#fff"
)

var (
	deep = []string{soft, "#1a64a6", "#ad4a00", "#7644ad", "#0b6e65", "#b0256b", "#5c6b0a", "#c0271c", "#505866", "#27308f", "#6b4226", "#a21caf", "#1f7a24"}
	pale = []string{feltSoft, "#8fc4f7", "#f5b86f", "#d0b2f7", "#6fdacd", "#fbb0dd", "#cbdb72", "#ff917c", "#cdd2dc", "#aab2ff", "#d9bba2", "#f3a0fa", "#93e085"}
)

// Where a text stands from the point that it is written at.
const (
	fromLeft  = 0
	centred   = 0.5
	fromRight = 1
)

// canvas is a drawing with methods that fit text into a width.
type canvas struct {
	*gg.Context
	size float64
}

func (c *canvas) use(font *opentype.Font, size float64) {
	const pointsPerInch = 72 // so that a size is in pixels
	c.SetFontFace(must(opentype.NewFace(font, &opentype.FaceOptions{Size: size, DPI: pointsPerInch})))
	c.size = size
}

func (c *canvas) widthOf(text string) float64 {
	width, _ := c.MeasureString(text)
	return width
}

// write draws a text, with the middle of its capital letters at y.
func (c *canvas) write(text, colour string, x, y, anchor float64) {
	const halfACapital = 0.35
	c.SetHexColor(colour)
	c.DrawStringAnchored(text, x, y+halfACapital*c.size, anchor, 0)
}

func (c *canvas) paint(colour string) {
	c.SetHexColor(colour)
	c.Fill()
}

// fit wraps a text at the largest font size at which it takes no more than most lines. If it is too long even at the
// smallest size, it is cut.
func (c *canvas) fit(text string, font *opentype.Font, largest, smallest, width float64, most int) []string {
	var lines []string
	for size := largest; ; size = max(size*0.94, smallest) {
		c.use(font, size)
		lines = c.WordWrap(text, width)
		tooWide := slices.ContainsFunc(lines, func(line string) bool { return c.widthOf(line) > width })
		if len(lines) <= most && !tooWide || size <= smallest {
			break
		}
	}
	if len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	for i, line := range lines {
		lines[i] = c.cut(line, width)
	}
	return lines
}

// cut shortens a text to a width. It removes the middle, since two long names often begin alike.
func (c *canvas) cut(text string, width float64) string {
	letters := []rune(text)
	for kept := len(letters) - 1; c.widthOf(text) > width && kept > 0; kept-- {
		text = string(letters[:kept-kept/3]) + "…" + string(letters[len(letters)-kept/3:])
	}
	return text
}

// writeLines draws lines of text, centred vertically around y.
func (c *canvas) writeLines(lines []string, colour string, x, y float64) {
	leading := 1.08 * c.size
	y -= leading * float64(len(lines)-1) / 2
	for i, line := range lines {
		c.write(line, colour, x, y+float64(i)*leading, fromLeft)
	}
}
