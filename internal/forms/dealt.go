package forms

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// NumberList writes some numbers, such as seats, as one value: "0,1,2,4".
func NumberList(seats []int) string {
	texts := make([]string, len(seats))
	for i, seat := range seats {
		texts[i] = strconv.Itoa(seat)
	}
	return strings.Join(texts, ",")
}

// SeatsIn reads what NumberList writes. Anything else is nil.
func SeatsIn(value string) []int {
	var seats []int
	for text := range strings.SplitSeq(value, ",") {
		seat, err := strconv.Atoi(text)
		if err != nil {
			return nil
		}
		seats = append(seats, seat)
	}
	return seats
}

// DealtIn works out who plays a form's round: first those whom the round names, and then those whom the form has
// fields for. If those can no longer be dealt in together, it fills up from the suggested seats.
func DealtIn(form url.Values, seating scoring.Seating, suggested []int) []int {
	round, _ := DecodeContract(form, seating.Rules) // what cannot be read names nobody
	round.Tricks, _ = tappedTricks(form, round, seating.Players)
	named := round.Named()
	if round.Kind == scoring.Paper {
		named = namedByPoints(form, seating)
	}
	if chosen := SeatsIn(form.Get(DealtField)); seating.CanDealIn(chosen) {
		return seating.Pick(named, chosen)
	}
	return seating.Pick(named, suggested)
}

// DealIn changes who plays a form's round. If Eva comes in for Ola, she gets the bid, tricks or points that were
// entered for him. It does nothing unless the wished seats can play a round.
func DealIn(form url.Values, seating scoring.Seating, wished []int) {
	if !seating.HasSitters() || !seating.CanDealIn(wished) {
		return
	}
	named := DealtIn(form, seating, nil)
	goingOut := slices.DeleteFunc(slices.Clone(named), func(seat int) bool { return slices.Contains(wished, seat) })
	comingIn := slices.DeleteFunc(slices.Clone(wished), func(seat int) bool { return slices.Contains(named, seat) })
	for i, seat := range goingOut {
		moveChoices(form, seat, comingIn[i])
	}
	form.Set(DealtField, NumberList(wished))
}

func moveChoices(form url.Values, from, to int) {
	if name, bids := strings.CutPrefix(form.Get(ContractField), ContractValue(from, "")); bids {
		form.Set(ContractField, ContractValue(to, name))
	}
	if form.Get(PartnerField) == strconv.Itoa(from) {
		form.Set(PartnerField, strconv.Itoa(to))
	}
	for _, field := range []func(int) string{TricksField, PointsField} {
		setIfAny(form, field(to), form.Get(field(from)))
		form.Del(field(from))
	}
}
