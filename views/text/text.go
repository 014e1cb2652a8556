// Package text holds every word that a player reads. A message is a method that has both languages side by side, so
// neither can be forgotten and its arguments are typed.
//
// A file's name starts with the room whose pages use it most. The files that start with "ui" serve all rooms.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"amerikaner/internal/game"
)

// Text is a language, by its code.
type Text string

// The languages.
const (
	Norwegian Text = "nb"
	English   Text = "en"
)

// ForBrowser picks the first language in an Accept-Language header that we can serve.
// Danes and Swedes read Norwegian with ease.
func ForBrowser(accept string) Text {
	tags, _, _ := language.ParseAcceptLanguage(accept)
	for _, tag := range tags {
		base, _, _ := tag.Raw()
		switch base.String() {
		case "nb", "no", "nn", "da", "sv":
			return Norwegian
		case "en":
			return English
		}
	}
	return English
}

// Lang is the language's code.
func (t Text) Lang() string { return string(t) }

// OtherLang is the code of the language that the switch leads to.
func (t Text) OtherLang() string { return t.say("en", "nb") }

// OtherLangName names that language in itself.
func (t Text) OtherLangName() string { return t.say("English", "Norsk") }

func (t Text) say(nb, en string, args ...any) string {
	message := en
	if t == Norwegian {
		message = nb
	}
	if len(args) == 0 {
		return message
	}
	return fmt.Sprintf(message, args...)
}

// count gives a number and its noun. Each language's forms are written "singular|plural".
func (t Text) count(n int, nb, en string) string {
	one, many, _ := strings.Cut(t.say(nb, en), "|")
	if n == 1 || n == -1 || many == "" {
		return Number(n) + " " + one
	}
	return Number(n) + " " + many
}

// Number writes a number with a true minus sign, and not a hyphen.
func Number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(n)[1:]
	}
	return strconv.Itoa(n)
}

// Signed is Number with a plus sign on gains.
func Signed(n int) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Pick returns the names at some seats.
func Pick(names []string, seats []int) []string {
	picked := make([]string, len(seats))
	for i, seat := range seats {
		picked[i] = names[seat]
	}
	return picked
}

func (t Text) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + t.say(" og ", " and ") + items[len(items)-1]
}

func (t Text) Tricks(n int) string  { return t.count(n, "stikk", "trick|tricks") }
func (t Text) Points(n int) string  { return t.count(n, "poeng", "point|points") }
func (t Text) Rounds(n int) string  { return t.count(n, "runde|runder", "round|rounds") }
func (t Text) Games(n int) string   { return t.count(n, "spill", "game|games") }
func (t Text) Cards(n int) string   { return t.count(n, "kort", "card|cards") }
func (t Text) Players(n int) string { return t.count(n, "spiller|spillere", "player|players") }

func (t Text) monthName(day time.Time) string {
	return t.say(game.MonthNames[day.Month()-1][0], day.Month().String())
}

func (t Text) Date(day time.Time) string {
	return t.say("%d. %s %d", "%d %s %d", day.Day(), t.monthName(day), day.Year())
}

func (t Text) Clock(at time.Time) string { return at.Format(t.say("15.04", "15:04")) }

// Moment writes a time, and its date unless that is today. Both times are in the player's zone.
func (t Text) Moment(at, now time.Time) string {
	if at.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return t.say("kl. %s", "at %s", t.Clock(at))
	}
	return t.say("%s kl. %s", "%s at %s", t.Date(at), t.Clock(at))
}

func (t Text) Duration(d time.Duration) string {
	minutes := int(d.Minutes())
	if minutes < 60 {
		return strconv.Itoa(minutes) + " min"
	}
	if minutes%60 == 0 {
		return t.say("%d t", "%d h", minutes/60)
	}
	return t.say("%d t %d min", "%d h %d min", minutes/60, minutes%60)
}
