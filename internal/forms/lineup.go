package forms

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// The fields of a line-up. The form holds the whole plan, and comes back changed for each step until it is saved.
const (
	// SeatedField is repeated, in clockwise order. It and DealerField hold a Person.
	SeatedField = "seated"
	DealerField = "dealer"
	// AddField is a typed name to seat, and SubstituteField one who takes over from the Person in ReplacedField.
	AddField        = "add"
	SubstituteField = "substitute"
	ReplacedField   = "replaced"
	// StepField is the button that was pressed. See Step.Value.
	StepField = "step"
	// ConfirmedField is the game's Changes when the page showed what saving would do.
	ConfirmedField = "confirmed"
	// These say where the line-up was to go when the page was made, and how the table stood there.
	seenBeforeField = "was-before"
	seenSeatedField = "was-seated"
	seenDealField   = "was-deal"
)

// newcomerPrefix tells a name from a seat number.
const newcomerPrefix = "+"

// Person is how a line-up's form names someone: by seat, or by name until they have a column.
func Person(p *game.Plan, seat int) string {
	if p.IsNewToTheGame(seat) {
		return Newcomer(p.Players[seat].Name)
	}
	return strconv.Itoa(seat)
}

// Newcomer is the Person with a name, whether or not they are in the game.
func Newcomer(name string) string { return newcomerPrefix + name }

// replacesField names the field for the seat that a Person takes over.
func replacesField(person string) string { return "replaces-" + person }

// StartField names the choice of points that a Person starts on.
func StartField(person string) string { return "start-" + person }

// OwnStartField names the field for a typed number, which overrides StartField.
func OwnStartField(person string) string { return "own-start-" + person }

// Action is what a button in the form does.
type Action string

// The actions. The button that saves has none.
const (
	// Review only takes in the typed names.
	Review   Action = "review"
	MoveUp   Action = "up"
	MoveDown Action = "down"
	Leave    Action = "leave"
	Join     Action = "join"
	// AskSubstitute asks who takes over from the Person, and Substitute answers that.
	AskSubstitute Action = "ask"
	Substitute    Action = "substitute"
)

// Step is an Action, and the Person that it is about.
type Step struct {
	Action Action
	Person string
}

// Value is the value of StepField.
func (s Step) Value() string { return string(s.Action) + ":" + s.Person }

// stepOf reads StepField.
func stepOf(form url.Values) Step {
	action, person, _ := strings.Cut(form.Get(StepField), ":")
	return Step{Action: Action(action), Person: person}
}

// Saves reports whether a form is to be stored. A name that was typed and not added is first shown in its place,
// since it may raise questions.
func Saves(form url.Values) bool {
	return stepOf(form).Action == "" && tables.Tidy(form.Get(AddField)+form.Get(SubstituteField)) == ""
}

// EncodePlan is the hidden fields of a plan's form. The rest of the plan is in its list of people, and its choices.
func EncodePlan(p *game.Plan) url.Values {
	form := url.Values{seenSeatedField: {NumberList(p.Before.Seated)}, seenDealField: {dealMark(p.Before)}}
	SetTarget(form, p.Target)
	form.Del(BeforeField) // the page asks for it
	setIfAny(form, seenBeforeField, p.Target.Before)
	setIfAny(form, NoteField, p.Note)
	for _, seat := range p.Seated {
		if replaced, takesOver := p.Replaces[seat]; takesOver {
			form.Set(replacesField(Person(p, seat)), strconv.Itoa(replaced))
		}
	}
	return form
}

// EncodeWholePlan is all the fields of a plan's form, for a page that only asks whether to save it.
func EncodeWholePlan(p *game.Plan) url.Values {
	form := EncodePlan(p)
	SetTarget(form, p.Target)
	for _, seat := range p.Seated {
		form.Add(SeatedField, Person(p, seat))
		if points := p.Points[seat]; points != 0 {
			form.Set(StartField(Person(p, seat)), strconv.Itoa(points))
		}
	}
	if p.Dealer != scoring.NoSeat {
		form.Set(DealerField, Person(p, p.Dealer))
	}
	form.Set(scoring.PlayingRule, strconv.Itoa(p.Playing))
	for playing, deal := range p.Deals {
		form.Set(DealField(playing), DealValue(deal))
	}
	return form
}

// LineupPlace is the place that a plan's form asks for. A form that does not ask keeps the place that it was made for.
func LineupPlace(form url.Values) string {
	if form.Has(BeforeField) {
		return form.Get(BeforeField)
	}
	return form.Get(seenBeforeField)
}

func dealMark(s scoring.Seating) string {
	return strconv.Itoa(s.Rules.Playing) + "/" + DealValue(s.Rules.Deal)
}

// DecodePlan fills a new plan from its form, as far as that can be read. The error is a refusal, or ErrConflict
// if another phone has changed the line-up meanwhile. The plan then holds both phones' changes.
func DecodePlan(form url.Values, p *game.Plan) error {
	p.Note = tables.Tidy(form.Get(NoteField))
	p.Seated = nil
	var failure error
	for _, person := range form[SeatedField] {
		failure = cmp.Or(failure, decodeSeated(form, p, person))
	}
	if form.Get(DealerField) != "" {
		p.Dealer = SeatOf(p, form.Get(DealerField))
	}
	sameDeal := cmp.Or(form.Get(seenDealField), dealMark(p.Before)) == dealMark(p.Before)
	seen := SeatsIn(form.Get(seenSeatedField))
	if sameDeal {
		failure = cmp.Or(failure, decodeDeal(form, p))
	}
	if seen == nil || sameDeal && slices.Equal(seen, p.Before.Seated) {
		return failure
	}
	p.Rebase(seen)
	if form.Get(seenBeforeField) != p.Target.Before { // the table differs because the player has picked another round
		return failure
	}
	return game.ErrConflict
}

func decodeSeated(form url.Values, p *game.Plan, person string) error {
	seat, err := seatFor(p, person)
	if err != nil {
		return err
	}
	if slices.Contains(p.Seated, seat) {
		return refusal.Error{Code: scoring.SeatedTwice, Seat: seat}
	}
	p.Seated = append(p.Seated, seat)
	if form.Has(replacesField(person)) {
		replaced, err := seatFor(p, form.Get(replacesField(person)))
		if err != nil {
			return err
		}
		p.Replaces[seat] = replaced
	}
	typed := cmp.Or(strings.TrimSpace(form.Get(OwnStartField(person))), form.Get(StartField(person)), "0")
	p.Points[seat], err = Number(typed)
	return err
}

func decodeDeal(form url.Values, p *game.Plan) (err error) {
	for playing := scoring.MinPlayers; playing <= scoring.MaxPlayers; playing++ {
		if deal, picked := pickedDeal(form, playing); picked {
			p.Deals[playing] = deal
		}
	}
	if form.Get(scoring.PlayingRule) != "" {
		p.Playing, err = Number(form.Get(scoring.PlayingRule))
	}
	return err
}

// SeatOf is a Person's seat, or NoSeat.
func SeatOf(p *game.Plan, person string) int {
	if name, isName := strings.CutPrefix(person, newcomerPrefix); isName {
		return p.Find(name)
	}
	seat, err := strconv.Atoi(person)
	if err != nil || seat < 0 || seat >= len(p.Players) {
		return scoring.NoSeat
	}
	return seat
}

// seatFor is SeatOf, but makes room for a new name.
func seatFor(p *game.Plan, person string) (int, error) {
	if name, isName := strings.CutPrefix(person, newcomerPrefix); isName {
		return p.SeatFor(tables.Tidy(name))
	}
	seat := SeatOf(p, person)
	if seat == scoring.NoSeat {
		return 0, refusal.Error{Code: scoring.NoSuchSeat, Max: len(p.Players)}
	}
	return seat, nil
}

// TakeStep changes a plan by the button that was pressed, and by any typed name.
// It takes out of the form what has been dealt with, so a name that is refused stays in its field.
func TakeStep(form url.Values, p *game.Plan) error {
	step := stepOf(form)
	seat := SeatOf(p, step.Person)
	switch step.Action {
	case MoveUp:
		p.Move(seat, -1)
	case MoveDown:
		p.Move(seat, +1)
	case Leave:
		p.Remove(seat)
	case Join:
		return add(p, step.Person)
	case AskSubstitute:
		form.Set(ReplacedField, step.Person)
	case Substitute:
		return takeOver(form, p, step.Person)
	default:
		return takeTypedNames(form, p)
	}
	return nil
}

func takeTypedNames(form url.Values, p *game.Plan) error {
	if name := tables.Tidy(form.Get(SubstituteField)); name != "" {
		if err := takeOver(form, p, Newcomer(name)); err != nil {
			return err
		}
	}
	if name := tables.Tidy(form.Get(AddField)); name != "" {
		if err := add(p, Newcomer(name)); err != nil {
			return err
		}
	}
	form.Del(AddField)
	form.Del(ReplacedField)
	return nil
}

func add(p *game.Plan, person string) error {
	seat, err := seatFor(p, person)
	if err != nil {
		return err
	}
	return p.Add(seat)
}

func takeOver(form url.Values, p *game.Plan, person string) error {
	replaced, err := seatFor(p, form.Get(ReplacedField))
	if err != nil {
		return err
	}
	substitute, err := seatFor(p, person)
	if err != nil {
		return err
	}
	if err := p.TakeOver(substitute, replaced); err != nil {
		return err
	}
	form.Del(ReplacedField)
	form.Del(SubstituteField)
	return nil
}
