package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// plainLetters covers the letters that Unicode does not split into a plain one and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "æ", "ae", "ð", "d", "đ", "d", "ł", "l")

// twoForOne covers the other way to type ø and å without their keys.
var twoForOne = strings.NewReplacer("oe", "o", "aa", "a")

// searchKey is a text as a search compares it: "Bjørn", "bjorn" and "BJOERN" all give "bjorn".
func searchKey(text string) string {
	if text == "" {
		return ""
	}
	withoutAccents := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(tables.Fold(text)))
	return twoForOne.Replace(plainLetters.Replace(withoutAccents))
}

// Beside lists each spelling as one more name of its player, after the players themselves.
func (s Spellings) Beside(players []tables.Player) []tables.Player {
	all := slices.Clone(players)
	for spelling, player := range s {
		all = append(all, tables.Player{ID: player.ID, Name: spelling})
	}
	return all
}

// PlayerNamed finds a player by name. If nobody is spelt just so, it takes the only one that a search could mean.
func PlayerNamed(name string, players []tables.Player) (id int64, found bool) {
	key := searchKey(name)
	var alike []int64
	for _, p := range players {
		if tables.SameName(p.Name, name) {
			return p.ID, true
		}
		if searchKey(p.Name) == key && !slices.Contains(alike, p.ID) {
			alike = append(alike, p.ID)
		}
	}
	if len(alike) != 1 {
		return 0, false
	}
	return alike[0], true
}

// Words is what has been typed in a search box. Every word must be found, in a name, a bid, a note, a date or
// a season's name.
type Words []*word

// word is one word, with all that it could mean at a table.
type word struct {
	key     string
	players []int64
	seasons []Period
	// date is like "2026-12-20", with "?" for each digit that may be any. It is empty if the word is no date.
	date string
	// bid is AnyBid if the word is no bid.
	bid Bid
}

// mostWords keeps a pasted text from making a search slow.
const mostWords = 20

// joiningWords are left out, so that "Anne og Kari" finds the two.
var joiningWords = []string{"og", "med", "and", "with", "&", "+"}

// ParseWords looks each word up among a table's players and seasons.
func ParseWords(typed string, players []tables.Player, seasons []Season) Words {
	keys := strings.Fields(searchKey(strings.Trim(strings.ReplaceAll(typed, ",", " "), `"«»“” `)))
	if len(keys) > 1 {
		keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(joiningWords, key) })
	}
	keys = keys[:min(len(keys), mostWords)]
	var words Words
	for _, key := range keys {
		w := &word{key: key}
		for _, p := range players {
			if strings.Contains(searchKey(p.Name), key) {
				w.players = append(w.players, p.ID)
			}
		}
		for _, s := range seasons {
			if strings.Contains(searchKey(s.Name), key) {
				w.seasons = append(w.seasons, s.Period())
			}
		}
		words = append(words, w)
	}
	hasMonth := slices.ContainsFunc(words, func(w *word) bool { return w.month(typed) > 0 })
	for _, w := range words {
		w.date = datePattern(w.key, w.month(typed), hasMonth)
		if bid, _ := ParseBid(w.key); w.date == "" && bid != AnyNumber {
			w.bid = bid
		}
	}
	return words
}

var (
	yearFirst  = regexp.MustCompile(`^(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?$`)
	dayFirst   = regexp.MustCompile(`^(\d\d?)[./-](\d\d?)(?:[./-](\d{4}|\d\d)?)?$`)
	dayAlone   = regexp.MustCompile(`^(\d\d?)\.?$`)
	dayWithDot = regexp.MustCompile(`\b\d\d?\. *\pL`)
)

// datePattern reads "2026", "2026-12", "20.12.2026", "20/12-26", "20.12." or a month's name. A number alone is a day
// only beside a month's name.
func datePattern(key string, monthNamed int, besideMonth bool) string {
	var year, month, day string
	if parts := yearFirst.FindStringSubmatch(key); parts != nil {
		year, month, day = parts[1], parts[2], parts[3]
	} else if parts := dayFirst.FindStringSubmatch(key); parts != nil {
		day, month, year = parts[1], parts[2], parts[3]
	} else if parts := dayAlone.FindStringSubmatch(key); parts != nil && besideMonth {
		day = parts[1]
	} else if monthNamed > 0 {
		month = strconv.Itoa(monthNamed)
	} else {
		return ""
	}
	return strings.Repeat("?", 4-len(year)) + year + "-" + twoDigits(month) + "-" + twoDigits(day)
}

func twoDigits(number string) string {
	switch len(number) {
	case 0:
		return "??"
	case 1:
		return "0" + number
	}
	return number
}

// month is the number of the month that the word names, in full or by three letters, or 0. At a table with a Jan, "jan"
// is the person unless it has a day with a dot in front.
func (w *word) month(typed string) int {
	if len(w.players) > 0 && !dayWithDot.MatchString(typed) {
		return 0
	}
	key := strings.TrimSuffix(w.key, ".")
	isKey := func(name string) bool { return key == name || key == name[:3] }
	return 1 + slices.IndexFunc(game.MonthNames[:], func(names []string) bool { return slices.ContainsFunc(names, isKey) })
}

func (w *word) isDateOf(g *stats.Game) bool {
	if len(w.date) != len(g.Date) || w.date == "" {
		return false
	}
	for i := range len(w.date) {
		if w.date[i] != '?' && w.date[i] != g.Date[i] {
			return false
		}
	}
	return true
}

// describes reports whether the word is true of a game as a whole: its date, its season or its own note.
func (w *word) describes(g *stats.Game) bool {
	for i := range w.seasons {
		if w.seasons[i].holds(g) {
			return true
		}
	}
	return w.isDateOf(g) || strings.Contains(g.NoteKey, w.key)
}

// notDescribing appends to a list the words that do not describe a game.
func (words Words) notDescribing(g *stats.Game, left Words) Words {
	for _, w := range words {
		if !w.describes(g) {
			left = append(left, w)
		}
	}
	return left
}

// areIn reports whether every word is somewhere in a game: in a player's name, a row's note or a bid.
func (words Words) areIn(g *stats.Game) bool {
	for _, w := range words {
		hasPlayer := slices.ContainsFunc(w.players, func(player int64) bool { return slices.Contains(g.Players, player) })
		if !hasPlayer && !strings.Contains(g.RowNotesKey, w.key) && !w.isBidIn(g) {
			return false
		}
	}
	return true
}

func (w *word) isBidIn(g *stats.Game) bool {
	for i := 0; w.bid != AnyBid && i < len(g.Hands); i++ {
		if w.bid.is(&g.Hands[i]) {
			return true
		}
	}
	return false
}

// matchHand looks for the words in a hand's bid and note, and in the names of its bidder and partner.
func (words Words) matchHand(h *stats.Hand) bool {
	for _, w := range words {
		isNamed := slices.Contains(w.players, h.Bidder) || slices.Contains(w.players, h.Partner)
		isInNote := h.HasNote && strings.Contains(h.NoteKey, w.key)
		if !isNamed && !isInNote && !w.bid.is(h) {
			return false
		}
	}
	return true
}
