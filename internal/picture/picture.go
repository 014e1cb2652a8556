// Package picture draws a result as a PNG. Only it needs the fonts and the drawing library.
package picture

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"git.sr.ht/~sbinet/gg"

	views "amerikaner/views/history"
)

// The size that chats show a link's picture at, uncut.
const (
	Width  = 1200
	Height = 630
)

// The words and the race are on the felt to the left, and the rows on a card to the right.
const (
	margin     = 52
	feltWidth  = 480
	cardLeft   = 572
	cardWidth  = Width - cardLeft - 40
	cardMargin = 32
	cardInset  = 12
	tallestRow = 128
	// footnoteHeight is taken from the card's room.
	footnoteHeight = 36
)

// Draw writes a poster as a PNG. Its texts must be Legible.
func Draw(w io.Writer, p views.Poster) error {
	c := &canvas{Context: gg.NewContext(Width, Height)}
	c.SetHexColor(felt)
	c.Clear()
	c.DrawCircle(Width-120, 60, 620)
	c.paint(feltLit)
	c.drawWords(p)
	c.drawRace(p.Race, margin, 376, feltWidth-10, 150)
	c.drawNotes(p.Notes)
	c.drawCard(p)
	return c.EncodePNG(w)
}

func (c *canvas) drawWords(p views.Poster) {
	c.writeLines(c.fit(p.Occasion, sans(), 36, 24, feltWidth, 1), gold, margin, 68)
	c.writeLines(c.fitHeadline(p.Headline), white, margin, 198)
	details := c.fit(p.Details, sans(), 32, 24, feltWidth, 1)
	if !slices.Equal(details, []string{p.Details}) {
		count, days, _ := strings.Cut(p.Details, " · ")
		details = append([]string{count}, c.fit(days, sans(), 26, 18, feltWidth, 1)...)
	}
	c.writeLines(details, feltSoft, margin, 330)

	const bottom = Height - 52
	c.use(serif(), 34)
	c.write("Amerikaner", white, margin, bottom, fromLeft)
	x := margin + c.widthOf("Amerikaner") + 30
	c.use(sans(), 38)
	for i, suit := range []string{"♠", "♥", "♣", "♦"} {
		c.write(suit, []string{gold, "#ff9f96"}[i%2], x+float64(i)*30, bottom-2, centred)
	}
}

// fitHeadline wraps the headline. It takes another line whenever that lets the letters be larger.
func (c *canvas) fitHeadline(headline string) []string {
	var lines []string
	for i, sizes := range [][2]float64{{96, 76}, {76, 56}, {56, 32}} {
		lines = c.fit(headline, serif(), sizes[0], sizes[1], feltWidth, i+1)
		if strings.Join(lines, " ") == headline {
			break
		}
	}
	return lines
}

func (c *canvas) drawNotes(notes []views.PosterNote) {
	for i, note := range notes {
		top := 376 + 58*float64(i)
		c.writeLines(c.fit(note.Heading, sans(), 19, 19, feltWidth, 1), gold, margin, top)
		c.writeLines(c.fit(note.Text, sans(), 25, 16, feltWidth, 1), white, margin, top+25)
	}
}

// drawRace draws a line for each player. It has no scale, since the card beside it has the figures.
func (c *canvas) drawRace(lines []views.PosterLine, left, top, width, height float64) {
	low, high, steps := 0, 1, 0
	for _, line := range lines {
		low, high = min(low, slices.Min(line.Values)), max(high, slices.Max(line.Values))
		steps = max(steps, line.Skipped+len(line.Values)-1)
	}
	if steps < 2 {
		return
	}
	y := func(value int) float64 { return top + height*float64(high-value)/float64(high-low) }
	c.SetRGBA(1, 1, 1, 0.2)
	c.SetLineWidth(2)
	c.DrawLine(left, y(0), left+width, y(0))
	c.Stroke()
	c.SetLineWidth(5)
	for i, line := range slices.Backward(lines) {
		apart := 2 * (float64(i) - float64(len(lines)-1)/2) // level lines would hide each other
		for step, value := range line.Values {
			c.LineTo(left+width*float64(line.Skipped+step)/float64(steps), y(value)+apart)
		}
		end, _ := c.GetCurrentPoint()
		c.SetHexColor(pale[line.Colour])
		c.Stroke()
		c.DrawCircle(end.X, end.Y, 8)
		c.Fill()
	}
}

func (c *canvas) drawCard(p views.Poster) {
	if len(p.Rows) == 0 {
		return
	}
	room := float64(Height - 2*cardMargin)
	if p.Footnote != "" {
		room -= footnoteHeight
	}
	rowHeight := min((room-2*cardInset)/float64(len(p.Rows)), tallestRow)
	height := rowHeight*float64(len(p.Rows)) + 2*cardInset
	top := cardMargin + (room-height)/2
	c.DrawRoundedRectangle(cardLeft, top+6, cardWidth, height, 28)
	c.paint("#00000040")
	c.DrawRoundedRectangle(cardLeft, top, cardWidth, height, 28)
	c.paint(paper)
	for i, row := range p.Rows {
		rowTop := top + cardInset + float64(i)*rowHeight
		if row.Place == 1 {
			c.DrawRoundedRectangle(cardLeft+cardInset, rowTop+1, cardWidth-2*cardInset, rowHeight-2, 18)
			c.paint(gold)
		} else if i > 0 && p.Rows[i-1].Place != 1 {
			c.DrawRectangle(cardLeft+2*cardInset, rowTop-1, cardWidth-4*cardInset, 2)
			c.paint(rule)
		}
		c.drawRow(row, rowTop+rowHeight/2, rowHeight)
	}
	c.writeLines(c.fit(p.Footnote, sans(), 24, 18, cardWidth-2*cardInset, 1), feltSoft, cardLeft+cardInset, top+height+30)
}

// drawRow draws one player's row, with every size in proportion to its height.
func (c *canvas) drawRow(row views.PosterRow, middle, height float64) {
	x, radius := float64(cardLeft+2*cardInset), min(height*0.36, 36)
	if row.Place > 0 {
		c.use(sans(), min(height*0.42, 32))
		c.write(strconv.Itoa(row.Place), ink, x+14, middle, centred)
		x += 38
	}
	c.DrawCircle(x+radius, middle, radius)
	c.paint(deep[row.Colour])
	c.use(sans(), radius*1.05)
	c.write(row.Initial, white, x+radius, middle, centred)
	x += 2*radius + 16

	const right = cardLeft + cardWidth - 28
	if row.Remark != "" {
		size := min(height*0.42, 36)
		c.writeLines(c.fit(row.Name, sans(), size, 18, right-x, 1), ink, x, middle-size*0.42)
		c.writeLines(c.fit(row.Remark, sans(), min(size*0.68, 19), 14, right-x, 1), soft, x, middle+size*0.56)
		return
	}
	figureWidth := c.drawFigures(row, right, middle, height)
	room := right - figureWidth - 18 - x
	largest := min(height*0.52, 46)
	name := c.fit(row.Name, sans(), largest, min(largest, 28), room, 1)
	if len(name) == 1 && name[0] != row.Name {
		name = c.fit(row.Name, sans(), min(height*0.38, 32), 18, room, 2)
	}
	c.writeLines(name, ink, x, middle)
}

// drawFigures draws a row's numbers, and returns the width that they took.
func (c *canvas) drawFigures(row views.PosterRow, right, middle, height float64) float64 {
	if row.SecondFigure == "" {
		c.use(sans(), min(height*0.62, 64))
		c.write(row.Figure, ink, right, middle, fromRight)
		return c.widthOf(row.Figure)
	}
	size := min(height*0.42, 36)
	c.use(sans(), size)
	c.write(row.Figure, ink, right, middle-size*0.42, fromRight)
	width := c.widthOf(row.Figure)
	c.use(sans(), size*0.68)
	c.write(row.SecondFigure, soft, right, middle+size*0.56, fromRight)
	return max(width, c.widthOf(row.SecondFigure))
}
