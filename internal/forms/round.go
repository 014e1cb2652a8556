// Package forms turns rounds and rules into form fields, and back. Pages and handlers both go through it,
// so what one writes is what the other reads. The fields are public: see docs/interface.md.
package forms

import (
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// The fields of a round that there is one of.
const (
	ContractField = "contract"
	PartnerField  = "partner"
	SuitField     = "suit"
	CalledField   = "called"
	NoteField     = "note"
	// DealtField is the seats that the form has fields for. See NumberList.
	DealtField = "dealt"
	// TapsField is the count of tricks while the round is played. See game.Taps.
	TapsField = "taps"
	// AnotherHandField says that a round is a hand of its own, although another phone has just saved one like it.
	AnotherHandField = "another-hand"
)

// BidDetails lists the fields that can be added to a bid after it has been shared with the other phones.
func BidDetails() []string { return []string{PartnerField, SuitField, CalledField} }

// NoPartner is the value of PartnerField for a bid played alone.
const NoPartner = "none"

// TricksField names the field for a seat's tricks.
func TricksField(seat int) string { return "tricks-" + strconv.Itoa(seat) }

// ContractName is what was bid: a number, or else the kind of round.
func ContractName(round scoring.Round) string {
	if round.Kind == scoring.Bid {
		return strconv.Itoa(round.Bid)
	}
	return string(round.Kind)
}

// ContractValue is the value of ContractField when a seat has bid the contract with this name.
func ContractValue(seat int, name string) string { return strconv.Itoa(seat) + ":" + name }

// EncodeRound is the fields that would enter a round.
func EncodeRound(round scoring.Round) url.Values {
	form := url.Values{}
	if round.Kind.HasBidder() {
		form.Set(ContractField, ContractValue(round.Bidder, ContractName(round)))
	} else {
		form.Set(ContractField, string(round.Kind))
	}
	// An open bid also lacks a partner, but only because none is known yet. It has no tricks.
	playedAlone := round.Kind == scoring.Bid && len(round.Tricks) > 1
	if round.Partner != scoring.NoSeat {
		form.Set(PartnerField, strconv.Itoa(round.Partner))
	} else if playedAlone {
		form.Set(PartnerField, NoPartner)
	}
	for seat, tricks := range round.Tricks {
		form.Set(TricksField(seat), strconv.Itoa(tricks))
	}
	for seat, points := range round.Points {
		if round.Kind != scoring.Paper || round.Includes(seat) {
			form.Set(PointsField(seat), strconv.Itoa(points))
		}
	}
	setIfAny(form, DealtField, NumberList(round.DealtIn))
	setIfAny(form, NoteField, round.Note)
	setIfAny(form, SuitField, string(round.Trump))
	setIfAny(form, CalledField, string(round.Called))
	return form
}

func setIfAny(form url.Values, field, value string) {
	if value != "" {
		form.Set(field, value)
	}
}

// DecodeRound reads a whole round. The caller must still check it against the rules.
// A round that lacks an answer comes back as far as it goes, together with the error.
func DecodeRound(form url.Values, seating scoring.Seating) (scoring.Round, error) {
	round, err := DecodeContract(form, seating.Rules)
	if err != nil {
		return scoring.Round{}, err
	}
	round.Note = tables.Tidy(form.Get(NoteField))
	if dealtIn := SeatsIn(form.Get(DealtField)); round.Kind == scoring.Redeal && seating.HasSitters() && seating.CanDealIn(dealtIn) {
		round.DealtIn = dealtIn
	}
	if round.Kind.HasPoints() {
		return withPoints(round, form, seating)
	}
	round.Tricks, err = decodeTricks(form, round, seating)
	if err != nil {
		return scoring.Round{}, err
	}
	if legalBid := seating.CheckContract(round) == nil; !legalBid || !round.Kind.HasTricks() {
		return round, nil
	}
	return round, checkAnswered(form, round, seating)
}

// checkAnswered names the step that was skipped. The rules can only tell that the round names too few.
func checkAnswered(form url.Values, round scoring.Round, seating scoring.Seating) error {
	named := round.Named()
	if len(named) >= seating.NumberDealtIn() || len(seating.InOrder(named)) < len(named) {
		return nil
	}
	if lacksPartner(form, round, seating) {
		return refusal.Error{Code: scoring.MissingPartner, Seat: round.Bidder}
	}
	for _, seat := range seating.Pick(named, SeatsIn(form.Get(DealtField))) {
		if !round.Includes(seat) {
			return refusal.Error{Code: scoring.MissingTricks, Seat: seat}
		}
	}
	return nil
}

// DecodeContract reads what is known before the cards are played. Choices left over from another
// contract are dropped, since a radio button cannot be unchecked without a script.
func DecodeContract(form url.Values, rules scoring.Rules) (scoring.Round, error) {
	round, err := decodeContractValue(form.Get(ContractField))
	if err != nil || !round.Kind.HasBidder() {
		return round, err
	}
	if rules.TrumpChoices(round.Kind) != nil {
		round.Trump = scoring.Suit(form.Get(SuitField))
	}
	if !round.Kind.HasPartner() {
		return round, nil
	}
	round.Called = scoring.Rank(form.Get(CalledField))
	if partner := form.Get(PartnerField); partner != "" && partner != NoPartner {
		round.Partner, err = Number(partner)
	}
	return round, err
}

func decodeContractValue(value string) (scoring.Round, error) {
	if value == "" {
		return scoring.Round{}, scoring.MissingBid
	}
	seat, name, hasBidder := strings.Cut(value, ":")
	if !hasBidder {
		return scoring.NewRound(scoring.Kind(value)), nil
	}
	round, err := contractNamed(name)
	if err != nil {
		return scoring.Round{}, err
	}
	round.Bidder, err = Number(seat)
	return round, err
}

// contractNamed reads what ContractName writes.
func contractNamed(name string) (scoring.Round, error) {
	if kind := scoring.Kind(name); kind == scoring.Amerikaner || kind == scoring.PairAmerikaner {
		return scoring.NewRound(kind), nil
	}
	bid, err := Number(name)
	round := scoring.NewRound(scoring.Bid)
	round.Bid = bid
	return round, err
}

func tappedTricks(form url.Values, round scoring.Round, players int) (map[int]int, error) {
	tricks := map[int]int{}
	for seat := range players {
		typed := form.Get(TricksField(seat))
		if typed == "" || !round.CountsTricks(seat) {
			continue
		}
		n, err := Number(typed)
		if err != nil {
			return nil, err
		}
		tricks[seat] = n
	}
	return tricks, nil
}

// decodeTricks reads the tricks that have been tapped in. With none, it takes them from the count, if the table has
// counted the whole hand and said who the partner is.
func decodeTricks(form url.Values, round scoring.Round, seating scoring.Seating) (map[int]int, error) {
	tricks, err := tappedTricks(form, round, seating.Players)
	if err != nil || len(tricks) > 0 || !round.Kind.HasBidder() || lacksPartner(form, round, seating) {
		return tricks, err
	}
	dealtIn := DealtIn(form, seating, seating.Seated)
	takers := game.Taps(form.Get(TapsField)).Takers(dealtIn, seating.Rules.Tricks)
	if len(takers) < seating.Rules.Tricks {
		return tricks, nil
	}
	return scoring.Hand{Contract: round, Takers: takers}.Round(dealtIn).Tricks, nil
}

func lacksPartner(form url.Values, round scoring.Round, seating scoring.Seating) bool {
	return round.Kind.HasPartner() && scoring.HasPartners(seating.NumberDealtIn()) && form.Get(PartnerField) == ""
}

// RoundFields picks the fields of a played round out of a form, whether or not they make a legal one.
func RoundFields(form url.Values, players int) url.Values {
	fields := append(BidDetails(), ContractField)
	for seat := range players {
		fields = append(fields, TricksField(seat), PointsField(seat))
	}
	picked := url.Values{}
	for _, field := range fields {
		setIfAny(picked, field, form.Get(field))
	}
	return picked
}
