package text

import (
	"strconv"
	"strings"

	"amerikaner/internal/merge"
	"amerikaner/scoring"
)

func (t Text) SheetsDiffer() string {
	return t.say("Noe av det dere har ført, mangler på arket.", "Something you entered is missing from the sheet.")
}
func (t Text) WhatIsRight() string         { return t.say("Hva er riktig?", "Which is right?") }
func (t Text) TheSheet() string            { return t.say("Arket", "The sheet") }
func (t Text) ThisPhoneInSentence() string { return t.say("denne telefonen", "this phone") }
func (t Text) SameOnBoth() string          { return t.say("Likt på begge:", "The same on both:") }
func (t Text) NotHere() string             { return t.say("Står ikke her", "Not here") }
func (t Text) Counts() string              { return t.say("Teller", "Counts") }
func (t Text) DoesNotCount() string        { return t.say("Teller ikke", "Left out") }
func (t Text) WhatShallCount() string      { return t.say("Hva skal telle?", "What should count?") }
func (t Text) UseThisChoice() string       { return t.say("Lagre valget", "Save the choice") }
func (t Text) OtherOrder() string          { return t.say("Bytt rekkefølge", "Change the order") }
func (t Text) FixIt() string               { return t.say("Rett runden", "Correct the round") }
func (t Text) WasEntered() string          { return t.say("Dette ble ført:", "This was entered:") }
func (t Text) TheNewGame() string          { return t.say("Det nye spillet:", "The new game:") }
func (t Text) StaysInTheBin() string {
	return t.say("spillet blir i papirkurven", "the game stays in the bin")
}
func (t Text) LeavesTheBin() string {
	return t.say("spillet hentes fra papirkurven", "the game comes out of the bin")
}

// WhyCompare says why the table must compare two sheets. It takes the phone's name, and what has happened to the game
// since that phone saw it.
func (t Text) WhyCompare(phone string, binned, ended bool) string {
	switch {
	case binned:
		return t.say("Spillet ble lagt i papirkurven før rundene fra %s kom fram.", "The game was put in the bin before the rounds from %s arrived.", phone)
	case ended:
		return t.say("Spillet var slutt før rundene fra %s kom fram.", "The game was over before the rounds from %s arrived.", phone)
	}
	return t.say("Det som er ført på %s, stemmer ikke med arket.", "What was entered on %s does not match the sheet.", phone)
}

func (t Text) FirstRoundsAgree(rounds int) string {
	if rounds == 1 {
		return t.say("Runde 1 er lik på begge.", "Round 1 is the same on both.")
	}
	return t.say("Runde 1–%d er like på begge.", "Rounds 1–%d are the same on both.", rounds)
}

// BothSavedARound names the phone that saved the round on the sheet, and then the other phone.
func (t Text) BothSavedARound(first, second string) string {
	if first == second {
		return t.say("To runder er ført på %s. Er det samme runde?", "Two rounds were entered on %s. Are they the same hand?", first)
	}
	return t.say("Det er lagret en runde på %s, og en på %s. Er det den samme?",
		"A round was saved on %s, and one on %s. Are they the same hand?", first, second)
}

func (t Text) OneHandOrTwo() string { return t.say("Én runde eller to?", "One hand or two?") }
func (t Text) TwoHandsBothCount() string {
	return t.say("To runder: begge teller", "Two hands: both count")
}
func (t Text) ThisOneIsRight() string { return t.say("Riktig", "Right") }
func (t Text) OneHandAlreadySaved() string {
	return t.say("Én runde: den står allerede på arket", "One hand: it is already on the sheet")
}

func (t Text) OneHandWithBid() string {
	return t.say("Én runde: ta med meldingen", "One hand: keep the bid too")
}

func (t Text) ChooseFirst() string {
	return t.say("Velg først hva som skal telle.", "First choose what should count.")
}

func (t Text) OtherGameIsDisputed() string {
	return t.say("Telefonene er uenige om et annet spill.", "The phones disagree about another game.")
}

// Preset labels a ready-made choice in a comparison. Questions is how many times the page asks "one hand or two?".
func (t Text) Preset(preset merge.Preset, phone string, questions int) string {
	sameHands := t.say("Én runde", "One hand")
	if questions > 1 {
		sameHands = t.say("Samme runder", "The same hands")
	}
	switch preset {
	case merge.OneHandSheet:
		return t.say("%s: arket har rett", "%s: the sheet is right", sameHands)
	case merge.OneHandPhone:
		return t.say("%s: %s har rett", "%s: %s is right", sameHands, phone)
	case merge.KeepSheet:
		return t.KeepStored()
	case merge.UsePhone:
		return t.say("Bruk det fra %s", "Use what %s has", phone)
	case merge.AllCount:
		return t.say("Forskjellige runder: alle teller", "Different hands: all count")
	case merge.Combine:
		return t.say("Ta med endringene fra begge", "Keep the changes from both")
	case merge.OwnTicks:
		return t.say("Det du har krysset av", "What you have ticked")
	case merge.SecondGame:
		return t.say("Behold begge, som to spill", "Keep both, as two games")
	}
	return ""
}

func (t Text) AddFrom(phone string) string {
	return t.say("Legg til det fra %s", "Add what %s has", phone)
}

func (t Text) TapWhatWasWrong() string {
	return t.say("Trykk på det som er riktig. Resten står som det ble ført.", "Tap what is right. The rest stays as it was entered.")
}

func (t Text) OrderMatters() string {
	return t.say("Rekkefølgen har noe å si for poengene. Sjekk at den stemmer.", "The order makes a difference to the points. Check that it is right.")
}

func (t Text) TheRestIsLogged() string {
	return t.say("Du kan også trykke på rundene og velge én og én. Det du velger bort, finner du igjen under «Hvem endret hva?».",
		"You can also tap the rounds to choose one by one. What you leave out is kept under “Who changed what?”.")
}

func (t Text) MemberMustChoose() string {
	return t.say("Du er gjest, så her må et medlem velge.", "You are a guest, so a member must choose here.")
}

func (t Text) ChooseAgain() string {
	return t.say("Noe ble endret mens du valgte. Se over, og velg på nytt.", "Something changed while you were choosing. Look it over, and choose again.")
}

func (t Text) AlreadyChosen() string {
	return t.say("Noen andre har allerede valgt. Se over arket.", "Someone else has already chosen. Check the sheet.")
}

func (t Text) NotFinished() string  { return t.say("Ikke ferdig", "Not finished") }
func (t Text) SheetIsRight() string { return t.say("Arket er riktig", "The sheet is right") }
func (t Text) OrFinishYours() string {
	return t.say("Eller fyll ut resten, og sammenlign", "Or fill in the rest, and compare")
}

// Begun tells a round as far as it has been tapped.
func (t Text) Begun(draft merge.Draft, names []string) string {
	round := draft.Round
	if round.Kind == scoring.Paper {
		return t.Written(round, draft.Written, names)
	}
	if draft.PartnerIsMissing() {
		return t.say("%s meldte %s.", "%s bid %s.", names[round.Bidder], t.Contract(round))
	}
	return t.Recorded(round, names)
}

// Part is some words of a round's description, and whether the other sheet differs there.
type Part struct {
	Words   string
	Differs bool
}

// AccountOf is Recorded in parts, so that the page can mark where the rival round differs. If either has only points,
// the two are compared by what they score under the rules.
func (t Text) AccountOf(round, rival scoring.Round, rules scoring.Rules, names []string) []Part {
	var parts []Part
	switch {
	case round.Kind == scoring.Paper:
		parts = t.pointsParts(round, rules.AsPaper(rival), names)
	case rival.Kind == scoring.Paper:
		parts = append(t.contractParts(round, round, names), t.pointsParts(rules.AsPaper(round), rival, names)...)
	default:
		parts = append(t.contractParts(round, rival, names), t.tricksParts(round, rival, names)...)
		for seat, name := range names {
			if points := round.PointsOf(seat); points != 0 {
				parts = append(parts, Part{Words: name + "\u00a0" + Signed(points), Differs: points != rival.PointsOf(seat)})
			}
		}
	}
	if round.Note != "" {
		parts = append(parts, Part{Words: t.Quoted(round.Note), Differs: round.Note != rival.Note})
	}
	return parts
}

func (t Text) tricksParts(round, rival scoring.Round, names []string) []Part {
	var parts []Part
	for _, seat := range seatsWithTricks(round) {
		tricks, entered := rival.Tricks[seat]
		words := names[seat] + "\u00a0" + strconv.Itoa(round.Tricks[seat])
		parts = append(parts, Part{Words: words, Differs: !entered || tricks != round.Tricks[seat]})
	}
	return listed(t.say("Stikk:", "Tricks:"), parts)
}

func (t Text) pointsParts(paper, rival scoring.Round, names []string) []Part {
	var parts []Part
	for _, seat := range paper.Named() {
		points := paper.PointsOf(seat)
		differs := !rival.Includes(seat) || points != rival.PointsOf(seat)
		parts = append(parts, Part{Words: names[seat] + "\u00a0" + Signed(points), Differs: differs})
	}
	return listed(t.pointsHeading(), parts)
}

// listed makes a sentence of some items, with a heading, commas and a full stop. No items give no sentence.
func listed(heading string, items []Part) []Part {
	if len(items) == 0 {
		return nil
	}
	parts := []Part{{Words: heading}}
	for i, item := range items {
		if i < len(items)-1 {
			item.Words += ","
		} else {
			item.Words += "."
		}
		parts = append(parts, item)
	}
	return parts
}

// contractParts compares two sentences word by word, since they are built alike. Words that one has beyond the end
// of the other, such as a trump, are no difference.
func (t Text) contractParts(round, rival scoring.Round, names []string) []Part {
	theirs := strings.Fields(t.Happened(rival, names))
	var parts []Part
	for i, word := range strings.Fields(t.Happened(round, names)) {
		parts = append(parts, Part{Words: word, Differs: i < len(theirs) && theirs[i] != word})
	}
	return parts
}

func (t Text) LeftOut() string { return t.say("Ikke tatt med", "Left out") }
func (t Text) NeverOnTheSheet() string {
	return t.say("Dette ble angret eller rettet før det kom på arket.", "It was taken back or corrected before it reached the sheet.")
}

func (t Text) ChosenAgainst(phone string) string {
	return t.say("Valgt bort på %s.", "Left out on %s.", phone)
}

func (t Text) InsertAfterAll() string { return t.say("Sett den inn likevel", "Insert it after all") }
