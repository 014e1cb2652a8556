package importer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// tableGame is one game's lines in a table's spreadsheet.
type tableGame struct {
	id       string
	line     int
	settings *ownSettings
	// names and columns are by seat.
	names   []string
	columns []int
	rows    []tableRow
	// round is the highest round number so far.
	round int
}

type tableRow struct {
	line  int
	about [tableColumns]string
	// points are by seat.
	points []string
	lineup string
}

// cellsBesidePoints is the label, the note and the line-up in a row of a game's own sheet.
const cellsBesidePoints = 3

// add refuses lines that have been sorted, since the order of the rounds decides when the game ends.
func (g *tableGame) add(row tableRow) error {
	if len(g.rows) == limits.Rows {
		return game.TooManyRows
	}
	if number := newCell(row.about[roundColumn]); number.isNumber {
		if number.number <= g.round {
			return refusal.Error{Code: gamefile.OutOfOrder, Line: row.line}
		}
		g.round = number.number
	}
	g.rows = append(g.rows, row)
	return nil
}

// asOwnSheet lays the game out like its own spreadsheet. Every row's role is known, so none is guessed.
func (g *tableGame) asOwnSheet(reader *sheetReader) part {
	cellsOf := func(line int, texts ...[]string) (cells []cell) {
		for _, text := range slices.Concat(texts...) {
			c := newCell(text)
			c.line = line
			cells = append(cells, c)
		}
		return cells
	}
	p := part{sheetReader: reader, direction: Across, own: g.settings, implied: map[int]Role{}}
	p.rows = grid{cellsOf(g.line, []string{""}, g.names, []string{"", export.LineupHeading})}
	for _, row := range g.rows {
		p.implied[len(p.rows)] = Round
		if row.lineup != "" || adjustmentLabel.MatchString(row.about[kindColumn]) {
			p.implied[len(p.rows)] = Adjustment
		}
		p.rows = append(p.rows, cellsOf(row.line, []string{""}, row.points, []string{row.about[noteColumn], row.lineup}))
	}
	return p
}

func (g *tableGame) read(reader *sheetReader) (game.Game, error) {
	p := g.asOwnSheet(reader)
	r := p.read(p.own.columns(len(p.heading())), way{numbers: RoundPoints})
	if r.err != nil {
		return game.Game{}, r.err
	}
	played := r.current()
	seating := played.setup.Start()
	for i, round := range played.rounds {
		if round.Kind == scoring.Paper {
			played.rounds[i] = g.rows[played.rowOf[i]-1].withBid(round, played.setup, seating)
		}
		seating = seating.After(round)
	}
	read, err := played.answered(reader.options)
	read.FileID = g.id
	if err != nil {
		return read, gamefile.GameError{Names: g.names, Err: err}
	}
	return read, nil
}

// withBid turns a round of points back into the round that gave them, so that it counts in the statistics and can
// settle a tie. The points stay as they are written if the bid beside them does not give them.
func (row tableRow) withBid(paper scoring.Round, setup game.Setup, seating scoring.Seating) scoring.Round {
	round := scoring.NewRound(scoring.AllPass)
	round.Note = paper.Note
	round.Bidder, round.Partner = setup.SeatNamed(row.about[bidderColumn]), setup.SeatNamed(row.about[partnerColumn])
	switch kind := row.about[kindColumn]; {
	case allPassLabel.MatchString(kind):
	case round.Bidder == scoring.NoSeat:
		return paper
	case !strings.HasPrefix(kind, "Amerikaner"):
		round.Kind, round.Bid = scoring.Bid, newCell(row.about[bidColumn]).number
	case kind == "Amerikaner":
		round.Kind = scoring.Amerikaner
	default:
		round.Kind = scoring.PairAmerikaner
	}
	round.Tricks = map[int]int{}
	for _, seat := range paper.Named() {
		if round.CountsTricks(seat) {
			round.Tricks[seat] = max(paper.Points[seat], -paper.Points[seat])
		}
	}
	if seating.Check(round) != nil || !slices.Equal(seating.Score(round, make([]int, len(paper.Points))).Points(), paper.Points) {
		return paper
	}
	return round
}

// inGame says which of a file's games an error is about.
func inGame(number int, err error) error {
	where, _ := errors.AsType[gamefile.GameError](err)
	where.Game, where.Err = number, cmp.Or(where.Err, err)
	return where
}
