package importer

import (
	"cmp"
	"regexp"
	"slices"

	"amerikaner/scoring"
)

const (
	// sampleRows is how many rows a guess at the columns is tried on.
	sampleRows = 30
	// widest is the most columns of numbers that are guessed at.
	widest = 40
	// enoughRows is how many rounds it takes before the arithmetic can overrule a heading.
	enoughRows = 3
)

// digitFirst matches a cell that is meant as a number but is none, like "9 p" or "(8)". It counts as a number when
// columns are guessed, so that the player keeps their column and the cell is refused by name.
var digitFirst = regexp.MustCompile(`^[-+−–(]?\d{1,3}(-|[^\d./:-].{0,5})?$`)

// guessColumns gives each column a role. The headings suggest who the players are, and the arithmetic decides.
// A player's column is called Points here, though it may turn out to hold running totals.
func (p part) guessColumns() []Role {
	sample := p
	sample.rows = p.rows[:min(len(p.rows), p.names+1+sampleRows)]
	roles := p.columnsByHeading()
	best := sample.bestReading(roles)
	for _, column := range p.doubtfulColumns(roles) {
		with := slices.Clone(roles)
		with[column] = Points
		tried := sample.bestReading(with)
		// A column that fits as well and has no heading is a player's, whose missing name is then pointed out.
		lacksAName := p.heading()[column].text == ""
		switch fit := compareFit(tried, best); {
		case tried.convinces() && (fit > 0 || fit == 0 && lacksAName):
			roles, best = with, tried
		case fit == 0 && p.mayCountByChance(column, roles) && best.checked() < enoughRows:
			roles, best = with, tried
		case fit == 0 && p.mayCountByChance(column, roles) && best.legal > 0:
			roles[column] = Ignored // it could be a player's, so it is pointed out
		}
	}
	return sample.withOtherPlayers(roles, best)
}

// withOtherPlayers tries adding or dropping several players' columns at once. It makes so large a change only if nearly
// all rounds are then legal.
func (p part) withOtherPlayers(roles []Role, best *reading) []Role {
	fitsWell := func(r *reading) bool { return r.legal >= enoughRows && nearlyAll(r.legal, r.suspect) }
	if more := p.withLabelsAsNames(roles); !slices.Equal(more, roles) {
		if tried := p.bestReading(more); tried.err == nil && fitsWell(tried) && compareFit(tried, best) >= 0 {
			return more
		}
	}
	if mostAreLegal := 2*best.legal > best.checked(); mostAreLegal && best.err == nil {
		return roles
	}
	chosen := roles
	for _, fewer := range p.withFewerPlayers(roles) {
		if tried := p.bestReading(fewer); fitsWell(tried) && compareFit(tried, best) > 0 {
			chosen, best = fewer, tried
		}
	}
	return chosen
}

// nearlyAll reports whether at least three in four are in favour.
func nearlyAll(with, against int) bool { return with >= 3*against }

func (p part) columnsByHeading() []Role {
	roles := make([]Role, len(p.heading()))
	for column := range roles {
		roles[column] = p.roleByHeading(column, roles[:column])
	}
	if len(columnsOf(roles, Points)) > widest {
		return slices.Repeat([]Role{Ignored}, len(roles))
	}
	p.findRunningTotals(roles)
	keepLongestRun(roles)
	return roles
}

func (p part) roleByHeading(column int, before []Role) Role {
	heading, cells := p.heading()[column], p.body().column(column)
	numbers, words := numbersAndWords(cells, heading)
	isFirst := !slices.Contains(before, Round) && !slices.Contains(before, Points)
	switch {
	case countOf(cells, func(c cell) bool { return c.day != "" }) >= max(numbers+1, words):
		return Date
	case gameLabel.MatchString(heading.text) && numbers > 0:
		return p.gamesOrRounds(cells, numbers)
	case isFirst && (countsUp(cells) || numbers > 0 && roundLabel.MatchString(heading.text)):
		return Round
	case bidLabel.MatchString(heading.text), p.isOwnBids(column):
		return Bid
	case numbers == 0 && !slices.ContainsFunc(cells, func(c cell) bool { return c.isWords }):
		return Ignored
	case numbers == 0 || words > numbers:
		return Note
	case p.isNamed(column), heading.text == "" && column > 0 && p.isOwnBids(column-1):
		return Points
	}
	return Ignored
}

// numbersAndWords counts what a column holds. Years, days, marks for sitting out and a repeated heading are neither.
func numbersAndWords(cells []cell, heading cell) (numbers, words int) {
	numbers = countOf(cells, func(c cell) bool {
		return !c.isYear() && c.serialDay() == "" && (c.isNumber || digitFirst.MatchString(c.text))
	})
	words = countOf(cells, func(c cell) bool {
		return c.couldBeName() && c.text != heading.text && !digitFirst.MatchString(c.text) && !satOutMark.MatchString(c.text)
	})
	return numbers, words
}

// gamesOrRounds gives a role to a column headed "Game", a word that some use for a round. The column numbers the rounds
// if most rows get a new number.
func (p part) gamesOrRounds(cells []cell, numbers int) Role {
	if countsUp(cells) && 2*numbers > countOf(p.body(), hasFigures) {
		return Round
	}
	return Ignored
}

// isOwnBids reports whether a column holds one player's bids: "Anne" is merged over several columns, and this one has
// "Bid" under her name.
func (p part) isOwnBids(column int) bool {
	return len(p.body()) > 0 && p.isNamed(column) && bidLabel.MatchString(p.body()[0][column].text)
}

// isNamed reports whether a column's heading could be a player's name. One that the row has three times or more, such
// as "So far", is not.
func (p part) isNamed(column int) bool {
	heading := p.heading()[column]
	if p.own != nil || p.chosenRow(p.names) == Names && heading.isNumber {
		return true
	}
	return heading.couldBeName() && countOf(p.heading(), func(c cell) bool { return c.text == heading.text }) < 3
}

// countsUp reports whether cells go 1, 2, 3, …, perhaps several times over. A label such as "To go until 52" may be among them.
func countsUp(cells []cell) bool {
	last, steps, breaks := -1, 0, 0
	for _, c := range cells {
		n, ok := c.count()
		switch {
		case !ok:
		case n == last+1, n == 1 && last != 1:
			last = n
			steps++
		case c.isNumber:
			return false
		default:
			breaks++
		}
	}
	return steps > breaks
}

func columnsOf(roles []Role, wanted ...Role) []int {
	var columns []int
	for column, role := range roles {
		if slices.Contains(wanted, role) {
			columns = append(columns, column)
		}
	}
	return columns
}

// keepLongestRun keeps the largest group of players' columns that no column of words divides, and ignores the others.
// Those are often standings beside the sheet.
func keepLongestRun(roles []Role) {
	var longest, run []int
	for column, role := range roles {
		if role == Points {
			run = append(run, column)
		}
		if role == Note {
			run = nil
		}
		if len(run) > len(longest) {
			longest = run
		}
	}
	for _, column := range columnsOf(roles, Points) {
		if len(longest) >= scoring.MinPlayers && !slices.Contains(longest, column) {
			roles[column] = Ignored
		}
	}
}

// doubtfulColumns lists the columns of numbers among or next to the players that were not taken for players, going by
// their headings.
func (p part) doubtfulColumns(roles []Role) []int {
	players := columnsOf(roles, Points, RunningTotal)
	if players == nil {
		return nil
	}
	const mostTried = 8
	var doubtful []int
	for _, column := range columnsOf(roles, Round, Bid, Ignored) {
		near := column >= players[0]-1 && column <= players[len(players)-1]+1
		isCounter := roles[column] == Round && !p.isNamed(column) && countsUp(p.body().column(column))
		if near && !isCounter && len(doubtful) < mostTried && slices.ContainsFunc(p.body().column(column), isNumber) {
			doubtful = append(doubtful, column)
		}
	}
	return doubtful
}

// mayCountByChance reports whether a column that seems to number the rounds could be a player who happened to score 1,
// 2 and 3.
func (p part) mayCountByChance(column int, roles []Role) bool {
	cells := p.body().column(column)
	ordinal := slices.ContainsFunc(cells, func(c cell) bool { return c.isNumber && c.text[len(c.text)-1] == '.' })
	return roles[column] == Round && p.isNamed(column) && !ordinal
}

// withLabelsAsNames takes columns headed by a known label for players after all, since people can be called "No" and
// "Bud".
func (p part) withLabelsAsNames(roles []Role) []Role {
	more := slices.Clone(roles)
	for _, column := range columnsOf(roles, Round, Bid, Ignored) {
		cells := p.body().column(column)
		if p.heading()[column].isLabel && slices.ContainsFunc(cells, isNumber) && !countsUp(cells) {
			more[column] = Points
		}
	}
	return more
}

// withFewerPlayers lists the ways to set aside up to three columns at the ends, the fewest first.
func (p part) withFewerPlayers(roles []Role) [][]Role {
	players := columnsOf(roles, Points)
	var ways [][]Role
	for dropped := 1; dropped <= 3 && len(players)-dropped > scoring.MinPlayers; dropped++ {
		for left := range dropped + 1 {
			kept := players[left : len(players)-dropped+left]
			fewer := slices.Clone(roles)
			for _, column := range players {
				if !slices.Contains(kept, column) {
					fewer[column] = p.bidOrIgnored(column, kept)
				}
			}
			ways = append(ways, fewer)
		}
	}
	return ways
}

// bidOrIgnored gives a column the role Bid if, in nearly every row, some player wins or loses exactly its number.
func (p part) bidOrIgnored(column int, players []int) Role {
	paid, unpaid := 0, 0
	for i := p.names + 1; i < len(p.rows); i++ {
		bid := p.rows[i][column]
		pays := func(player int) bool {
			points, rise := p.rows[i][player].number, p.rows[i][player].number-p.rows[i-1][player].number
			return slices.Contains([]int{points, -points, rise, -rise}, bid.number)
		}
		if bid.isNumber && bid.number > 1 && slices.ContainsFunc(players, pays) {
			paid++
		} else if bid.isNumber {
			unpaid++
		}
	}
	if paid > 0 && nearlyAll(paid, unpaid) {
		return Bid
	}
	return Ignored
}

// withChoices turns the players' columns into running totals if the numbers are that, and then applies the player's choices.
func (p part) withChoices(guessed []Role, numbers Numbers) []Role {
	roles := slices.Clone(guessed)
	for column, role := range guessed {
		switch {
		case numbers == RunningTotals && role == Points && slices.Contains(guessed, RunningTotal):
			role = Ignored
		case numbers == RunningTotals && role == Points:
			role = RunningTotal
		}
		roles[column] = cmp.Or(p.chosenColumn(column), role)
	}
	return roles
}
