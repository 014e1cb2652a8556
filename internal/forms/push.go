package forms

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/scoring"
)

// The fields of a push. Each entry, and the draft, is a form of its own, written as a query string.
const (
	EntryField = "entry"
	draftField = "draft"
	// clockField is the phone's time as it sends, in Unix milliseconds.
	clockField = "clock"
	// begunField, in the draft, is when its bid was tapped, by the same clock.
	begunField = "begun"
)

// The fields that an entry has besides those of a round or a choice.
const (
	IDField = "id"
	// atField is when it was made, by the same clock as clockField.
	atField = "at"
	// undoField makes the entry one that takes back the entry with this ID.
	undoField = "undo"
)

// The fields of a comparison.
const (
	PushField   = "push"
	HashField   = "mark"
	ChoiceField = "choice"
	// TappedField is the choice as far as it has been tapped, for as long as no ChoiceField is selected.
	TappedField = "tapped"
	// TickField and OrderField name the buttons that change the choice without carrying it out.
	TickField  = "tick"
	OrderField = "order"
)

// pushReader builds a PushRequest, one entry at a time.
type pushReader struct {
	merge.PushRequest
	game game.Game
	from merge.Sender
	// clockError is how far the phone's clock is behind the server's.
	clockError time.Duration
	// seatings has every seating that a page of the game can have shown, once it has been needed.
	seatings []scoring.Seating
	// Most entries come from the same page, so what that page showed is worked out once.
	// counts is by the value of ChangesField, and shown is the game on the page of the last entry that was read.
	counts map[string]changeCount
	shown  game.Game
}

// DecodePush reads a push. The error is a refusal, and the request then has those of the entries that could be read.
func DecodePush(form url.Values, g game.Game, from merge.Sender) (merge.PushRequest, error) {
	if len(form[EntryField]) > limits.Entries {
		return merge.PushRequest{}, game.PushTooLarge
	}
	clock, readable := instant(form.Get(clockField))
	draft, err := url.ParseQuery(form.Get(draftField))
	if !readable || err != nil {
		return merge.PushRequest{}, game.BadPush
	}
	r := &pushReader{game: g, from: from, clockError: from.Now.Sub(clock), counts: map[string]changeCount{}, shown: g}
	r.Seen = len(g.Log)
	var firstCause error
	for _, query := range form[EntryField] {
		if err := r.readEntry(query); firstCause == nil {
			firstCause = err
		}
	}
	if len(draft) > 0 {
		r.noteSeen(draft)
		r.Draft = DecodeDraft(draft, g)
		r.Draft.Begun = r.begun(draft)
	}
	return r.PushRequest, firstCause
}

// noteSeen lowers the request's Seen to what one of its forms had seen.
func (r *pushReader) noteSeen(form url.Values) {
	count := r.countOf(form)
	r.Seen = min(r.Seen, count.seenBy(form, r.game))
	r.FromFork = r.FromFork || !count.exact
}

func (r *pushReader) countOf(form url.Values) changeCount {
	value := form.Get(ChangesField)
	if _, known := r.counts[value]; !known {
		r.counts[value] = readChanges(value, r.game)
	}
	return r.counts[value]
}

// seatingSeen is SeatingSeen for one of the push's entries.
func (r *pushReader) seatingSeen(form url.Values) scoring.Seating {
	seen := r.countOf(form).seenBy(form, r.game)
	if seen != len(r.shown.Log) {
		r.shown = game.Replay(r.game.Log[:seen])
	}
	return r.shown.SeatingAt(TargetOf(form))
}

func instant(milliseconds string) (at time.Time, readable bool) {
	n, err := strconv.ParseInt(milliseconds, 10, 64)
	return time.UnixMilli(n), err == nil
}

// SeenBy is how long the log was when a round's form was begun. The form's own count may be missing, or too high after
// a restore. SeenBy then counts up to the revision that the form meant to write.
func SeenBy(form url.Values, g game.Game) int {
	return readChanges(form.Get(ChangesField), g).seenBy(form, g)
}

func (c changeCount) seenBy(form url.Values, g game.Game) int {
	if c.seen >= 1 && c.seen <= len(g.Log) {
		return c.seen
	}
	target := TargetOf(form)
	index := slices.IndexFunc(g.Log, func(rev game.Revision) bool { return rev.Key == target.Key && rev.Number == target.Number })
	if index < 1 {
		index = len(g.Log)
	}
	// It may also have been begun before a line-up.
	if lineup, overtaken := g.LineupAfter(cmp.Or(form.Get(UnderField), game.AtTheStart)); overtaken {
		index = min(index, slices.IndexFunc(g.Log, func(rev game.Revision) bool { return rev.Key == lineup }))
	}
	return index
}

func (r *pushReader) readEntry(query string) error {
	fields, err := url.ParseQuery(query)
	if err != nil {
		return game.BadPush
	}
	if fields.Has(ChoiceField) {
		answer, err := DecodeAnswer(fields)
		r.Answers = append(r.Answers, answer)
		r.noteSeen(fields)
		if len(r.Entries) == 0 {
			r.EarlyAnswers++
		}
		return err
	}
	entry, err := r.newEntry(fields)
	if err != nil {
		return err
	}
	if fields.Has(undoField) {
		entry.Row = fields.Get(undoField)
		r.Entries = append(r.Entries, entry)
		return nil
	}
	round, err := r.readRound(fields)
	if err != nil {
		return err
	}
	target := TargetOf(fields)
	if target.Number > 1 {
		entry.Row = target.Key
	}
	entry.Round = &round
	entry.Before = target.Before
	r.noteSeen(fields)
	r.Entries = append(r.Entries, entry)
	return nil
}

func (r *pushReader) newEntry(fields url.Values) (merge.Entry, error) {
	entry := merge.Entry{ID: fields.Get(IDField), PhoneID: r.from.Phone.ID}
	if !game.IsRandomKey(entry.ID) || slices.ContainsFunc(r.Entries, func(other merge.Entry) bool { return other.ID == entry.ID }) {
		return entry, game.BadPush
	}
	if !fields.Has(atField) {
		entry.At = r.from.Now
		return entry, nil
	}
	at, readable := instant(fields.Get(atField))
	if !readable {
		return entry, game.BadPush
	}
	entry.At = at.Add(r.clockError)
	return entry, nil
}

// begun is when a draft's bid was tapped, by the server's clock. It is zero if the fields do not say.
func (r *pushReader) begun(fields url.Values) time.Time {
	if begun, known := instant(fields.Get(begunField)); known {
		return begun.Add(r.clockError)
	}
	return time.Time{}
}

// readRound accepts any round that was legal on some page of the game. The merge decides whether it still is.
func (r *pushReader) readRound(fields url.Values) (scoring.Round, error) {
	round, cause := legalRound(fields, r.seatingSeen(fields))
	if cause == nil {
		return round, nil
	}
	if r.seatings == nil {
		r.seatings = r.game.SeatingsEver()
	}
	for _, seating := range r.seatings {
		if round, err := legalRound(fields, seating); err == nil {
			return round, nil
		}
	}
	return round, cause
}

func legalRound(fields url.Values, seating scoring.Seating) (scoring.Round, error) {
	round, err := DecodeRound(fields, seating)
	if err != nil {
		return round, err
	}
	if err := seating.Check(round); err != nil {
		return round, err
	}
	return round, game.CheckNote(round.Note)
}

// DecodeDraft reads a round as far as it has been tapped. One whose bid cannot be read has no kind.
func DecodeDraft(fields url.Values, g game.Game) merge.Draft {
	seating := SeatingSeen(fields, g)
	round, err := DecodeContract(fields, seating.Rules)
	if err != nil || seating.CheckContract(round) != nil || round.Kind == scoring.Adjustment || round.Kind == scoring.Lineup {
		return merge.Draft{}
	}
	if round.Kind == scoring.Paper {
		return decodePaperDraft(fields, seating)
	}
	round.Tricks, _ = decodeTricks(fields, round, seating) // what cannot be read was not tapped
	round.DealtIn = SeatsIn(fields.Get(DealtField))
	_, unfinished := legalRound(fields, seating)
	return merge.Draft{Round: round, Alone: fields.Get(PartnerField) == NoPartner, Whole: unfinished == nil}
}

// decodePaperDraft reads the points that have been written so far. With none, the draft has no kind.
func decodePaperDraft(fields url.Values, seating scoring.Seating) merge.Draft {
	draft := merge.Draft{Round: scoring.NewRound(scoring.Paper)}
	draft.Round.DealtIn = DealtIn(fields, seating, seating.Seated)
	draft.Round.Points = make([]int, seating.Players)
	for _, seat := range draft.Round.DealtIn {
		if points, err := Number(fields.Get(PointsField(seat))); err == nil {
			draft.Round.Points[seat] = points
			draft.Written = append(draft.Written, seat)
		}
	}
	if len(draft.Written) == 0 {
		return merge.Draft{}
	}
	_, refused := legalRound(fields, seating)
	draft.Whole = refused == nil
	return draft
}

// SeatingSeen is the seating for a form's round, on the page where it was begun.
func SeatingSeen(form url.Values, g game.Game) scoring.Seating {
	return game.Replay(g.Log[:SeenBy(form, g)]).SeatingAt(TargetOf(form))
}

// DecodeAnswer reads a comparison's form. The error is a refusal.
func DecodeAnswer(form url.Values) (merge.Answer, error) {
	choice, err := merge.ParseChoice(cmp.Or(form.Get(ChoiceField), form.Get(TappedField)))
	return merge.Answer{Push: form.Get(PushField), Hash: form.Get(HashField), Choice: choice}, err
}

// DecodeFix reads the form that replaces a round in a comparison. The error is a refusal, and the entry then has no round.
func DecodeFix(form url.Values, g game.Game, by merge.Sender) (merge.Fix, error) {
	entry := merge.Fix{Entry: merge.Entry{ID: form.Get(IDField), Row: form.Get(EntryField), PhoneID: by.Phone.ID}}
	if !game.IsRandomKey(entry.ID) {
		return entry, game.BadForm
	}
	round, err := legalRound(form, g.SeatingAt(TargetOf(form)))
	if err == nil {
		entry.Round = &round
	}
	return entry, err
}
