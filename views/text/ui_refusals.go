package text

import (
	"cmp"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Refusal puts refused input into words, given the game's names. It is empty for any other error.
func (t Text) Refusal(err error, names []string) string {
	// A game can be in a field, and a field in a game. The outer one is named first.
	if e, ok := err.(gamefile.FieldError); ok { //nolint:errorlint // it is never wrapped in anything but a GameError
		if e.Item == 0 {
			return t.excerpt(e.Field) + ": " + t.Refusal(e.Err, names)
		}
		return t.say("%s, nr. %d: %s", "%s, item %d: %s", t.excerpt(e.Field), e.Item, t.Refusal(e.Err, names))
	}
	if e, ok := errors.AsType[gamefile.GameError](err); ok {
		cause := t.Refusal(e.Err, e.Names)
		switch {
		case e.Game > 0 && e.Row > 0:
			return t.say("Spill %d, rad %d: %s", "Game %d, row %d: %s", e.Game, e.Row, cause)
		case e.Game > 0:
			return t.say("Spill %d: %s", "Game %d: %s", e.Game, cause)
		case e.Row > 0:
			return t.say("Rad %d: %s", "Row %d: %s", e.Row, cause)
		}
		return cause
	}
	if e, ok := errors.AsType[gamefile.SeasonError](err); ok {
		return t.say("Sesong %d: %s", "Season %d: %s", e.Season, t.Refusal(e.Err, nil))
	}
	if p, ok := errors.AsType[game.LaterRowError](err); ok {
		return t.say("Da blir %s umulig. %s Rett eller fjern det på arket først.", "That would make %s impossible. %s Correct or remove that row first.",
			lower(t.rowAt(p.RowError)), t.Refusal(p.Err, names))
	}
	if p, ok := errors.AsType[scoring.RowError](err); ok {
		return t.say("%s går ikke opp med disse reglene. %s", "%s is impossible under these rules. %s", t.rowAt(p), t.Refusal(p.Err, names))
	}
	if refused := refusal.Of(err); refused.Code != "" {
		return t.reasonFor(refused, names)
	}
	return ""
}

// reasonFor tries each group of codes in turn. A group gives nothing for a code that is not its own.
func (t Text) reasonFor(r refusal.Error, names []string) string {
	name := t.Seat(r.Seat + 1)
	if r.Seat < len(names) {
		name = names[r.Seat]
	}
	return cmp.Or(
		t.rulesProblem(r), t.contractProblem(r, name), t.roundProblem(r, name), t.lineupProblem(r, name),
		t.recordRefusal(r), t.guestRefusal(r), t.seasonRefusal(r), t.copyRefusal(r), t.fileProblem(r), t.moveRefusal(r),
		t.placeProblem(r), t.searchRefusal(r), t.tournamentRefusal(r), t.roomRefusal(r), t.drawProblem(r),
	)
}

// excerpt quotes input at fault, cut to a length that fits in a message.
func (t Text) excerpt(input string) string {
	if runes := []rune(tables.Tidy(input)); len(runes) > limits.Name {
		return t.Quoted(string(runes[:limits.Name]) + "…")
	}
	return t.Quoted(tables.Tidy(input))
}

func (t Text) rulesProblem(p refusal.Error) string {
	switch p.Code {
	case scoring.PlayerCount:
		return t.say("Dere må være fra %d til %d spillere, men her er det %d.", "Amerikaner takes %d to %d players, but this has %d.", p.Min, p.Max, p.Got)
	case scoring.UnknownRule:
		return t.say("Denne versjonen kjenner ikke regelen %s.", "This version does not know the rule %s.", t.excerpt(p.Text))
	case scoring.BadChoice:
		return t.say("%s (%s) kan ikke være %s. Velg blant: %s.", "%s (%s) cannot be %s. Choose from: %s.", t.RuleName(p.Rule), p.Rule, t.excerpt(p.Text), p.Choices)
	case scoring.BadNumber:
		return t.say("«%s» må være et helt tall fra %d til %d, ikke %s.", "“%s” must be a whole number from %d to %d, not %s.", t.RuleName(p.Rule), p.Min, p.Max, t.excerpt(p.Text))
	case scoring.LowestAboveDeal:
		return t.say("Laveste melding kan ikke være %d når det bare er %s.", "The lowest bid cannot be %d in a deal of %s.", p.Got, t.Tricks(p.Max))
	}
	return ""
}

func (t Text) contractProblem(p refusal.Error, name string) string {
	switch p.Code {
	case scoring.UnknownKind:
		return t.say("%s er verken en melding eller en type rad.", "%s is not a bid or a kind of row.", t.excerpt(p.Text))
	case scoring.KindForbidden:
		return t.say("%s er ikke lov etter husreglene i dette spillet.", "An %s is not allowed by this game’s house rules.", t.kindAfterArticle(scoring.Kind(p.Text)))
	case scoring.MissingBid:
		return t.say("Meldingen mangler. Hvem meldte høyest, og hvor mye?", "The bid is missing. Tap it under the highest bidder’s name.")
	case scoring.NoSuchSeat:
		return t.say("Den plassen finnes ikke i et spill med %s.", "There is no such seat in a game of %s.", t.Players(p.Max))
	case scoring.BidTooLow:
		return t.say("Det går ikke an å melde %s. Laveste melding er %d.", "A bid of %s is too low: the lowest bid is %d.", Number(p.Got), p.Min)
	case scoring.BidTooHigh:
		return t.say("Det går ikke an å melde %d når det bare er %s.", "A bid of %d is too high: the deal has only %s.", p.Got, t.Tricks(p.Max))
	case scoring.OwnPartner:
		return t.say("%s meldte høyest og kan ikke være sin egen makker.", "%s won the bid and cannot be their own partner.", name)
	case scoring.MissingPartner:
		return t.say("Makkeren mangler. Hvem spilte med %s?", "The partner is missing. Who played with %s?", name)
	case scoring.NoPartnerHere:
		return t.say("Denne meldingen spilles uten makker.", "This bid is played with no partner.")
	case scoring.BadTrump:
		return t.say("%s er ikke en farge.", "%s is not a suit.", t.excerpt(p.Text))
	case scoring.CardCount:
		return t.say("Et stikk har fra 1 til %d kort, ikke %d.", "A trick has 1 to %d cards, not %d.", p.Max, p.Got)
	case scoring.CardTwice:
		return Capital(t.say("%s kan bare spilles én gang.", "the %s can be played only once.", t.Card(scoring.ParseCard(p.Text))))
	case scoring.BadCard:
		return t.say("%s er ikke et kort.", "%s is not a card.", t.excerpt(p.Text))
	}
	return ""
}

// kindAfterArticle is Kind for the start of a sentence, which in English opens with "An".
func (t Text) kindAfterArticle(kind scoring.Kind) string {
	if kind == scoring.AllPass {
		return t.say(t.Kind(kind), lower(t.Kind(kind)))
	}
	return t.Kind(kind)
}

func (t Text) roundProblem(p refusal.Error, name string) string {
	switch p.Code {
	case scoring.MissingTricks:
		return t.say("Stikkene til %s mangler. Velg 0 hvis det ikke ble noen.", "The tricks for %s are missing. Pick 0 if there were none.", name)
	case scoring.MissingPoints:
		return t.say("Poengene til %s mangler. Skriv 0 hvis det ikke ble noen.", "The points for %s are missing. Write 0 if there were none.", name)
	case scoring.NegativeTricks:
		return t.say("%s kan ikke ha tatt %s. Det går ikke an å få færre enn 0.", "%s cannot have taken %s: the fewest is 0.", name, t.Tricks(p.Got))
	case scoring.NotADefender:
		return t.say("%s var melder eller makker. Du skal bare føre stikkene til motspillerne.", "%s was the bidder or the partner. Enter only the defenders’ tricks.", name)
	case scoring.TooManyTricks:
		return t.say("Det er ført %s, men runden har bare %d.", "That makes %s, but the deal has only %d.", t.Tricks(p.Got), p.Max)
	case scoring.TricksDontAdd:
		return t.say("Når alle passer, må stikkene bli %d til sammen, ikke %d.", "When everyone passes, the tricks must add up to %d, not %d.", p.Max, p.Got)
	case scoring.BadPoints:
		return t.say("Poengene til %s må være fra %s til %d.", "The points for %s must be from %s to %d.", name, Number(p.Min), p.Max)
	case scoring.NoPoints:
		return t.say("Poengene mangler. Skriv et tall for minst én spiller.", "The points are missing. Type a number for at least one player.")
	case scoring.GameOver:
		return t.say("Spillet er ferdig, så du kan ikke føre flere runder. Har dere glemt en, kan du sette den inn lenger opp på arket.", "The game is over, so no more rounds can be added. If you forgot one, you can insert it further up the sheet.")
	}
	return ""
}

func (t Text) recordRefusal(r refusal.Error) string {
	switch r.Code {
	case tables.NameMissing:
		return t.say("Skriv et navn.", "A name cannot be empty.")
	case tables.NameTooLong:
		return t.say("Navnet %s er for langt: høyst %d tegn.", "The name %s is too long: at most %d characters.", t.excerpt(r.Text), limits.Name)
	case tables.NameTwice:
		return t.say("%s står der to ganger. Skill dem med en forbokstav eller et kallenavn.", "%s is there twice. Tell them apart with an initial or a nickname.", t.excerpt(r.Text))
	case tables.NameTaken:
		return t.say("En annen spiller heter allerede %s. Er det samme person, kan du slå dem sammen under «Endre spilleren».", "Another player is already called %s. If it is the same person, merge the two under “Edit the player”.", t.excerpt(r.Text))
	case tables.NameInvisible:
		return t.say("Navnet må ha minst ett tegn som synes.", "A name needs at least one visible character.")
	case tables.NameChanged:
		return t.say("Navnet er endret på en annen telefon, og er nå: %s. Prøv igjen hvis du fortsatt vil endre det.",
			"The name was changed on another phone, and is now: %s. Try again if you still want to change it.", t.nameOrNone(r.Text))
	case tables.TooManyPlayers:
		return t.say("En gjeng kan ha høyst %s spillere, så det er ikke plass til %s. Bruk et navn dere har fra før, slå sammen spillere, eller lag en ny gjeng.",
			"A table can have at most %s players, so there is no room for %s. Use names that the table has, merge some players, or start a new table.",
			Number(limits.Players), t.excerpt(r.Text))
	case tables.SatTogether:
		return t.say("De to var med i samme spill %s, så de kan ikke være samme person. Finner du ikke spillet, ligger det i papirkurven, eller så er en av dem byttet ut siden.", "The two sat in the same game on %s, so they cannot be one person. If you cannot find that game, it is in the bin, or one of them has since been swapped out.", t.Date(game.Day(r.Text)))
	case game.HasAdjustment:
		return t.say("Linjen under hører til denne runden. Fjern den først, eller rett runden i stedet.",
			"The adjustment below belongs to this round. Correct the round instead, or remove the adjustment first.")
	case game.RoundIsGone:
		return t.say("Runden dette hørte til, er fjernet. Gi straffen eller bonusen på nytt fra menyen.",
			"The round that the adjustment belonged to has been removed. Give the penalty or bonus again from the menu.")
	case game.MovesLater:
		return t.say("Da stemmer ikke det neste spillerbyttet for %s. Rett eller fjern det først.",
			"That would make %s come or go in the next line-up on the sheet. Correct or remove that one first.", r.Text)
	case game.NoteTooLong:
		return t.say("Teksten er for lang: høyst %d tegn.", "The text is too long: at most %d characters.", limits.Note)
	case game.ReasonMissing:
		return t.say("Skriv hva det gjelder, så alle vet det.", "Give a reason, so that everyone knows why.")
	case game.BadDate:
		return t.say("%s er ikke en dato. Skriv den som 2024-12-31.", "%s is not a date. Write it like 2024-12-31.", t.excerpt(r.Text))
	case game.BadDealer:
		return t.say("Giveren må være en av spillerne. Velg en plass med navn.", "The dealer must be one of the players. Pick a seat with a name.")
	case game.BadForm:
		return t.say("Appen forsto ikke det som ble sendt. Last siden på nytt og prøv igjen.", "The form could not be read. Reload the page and try again.")
	case game.BadPush:
		return t.say("Appen forsto ikke det telefonen sendte.", "What the phone sent could not be read.")
	case game.PushTooLarge:
		return t.say("En telefon kan sende høyst %d endringer og %d kB om gangen.", "A phone can send at most %d entries and %d kB at a time.", limits.Entries, limits.Push/1000)
	case tables.BadLink:
		return t.say("Lenken virker ikke. Kanskje mangler det en bit, eller den er byttet ut. Be om en ny.", "The link does not work. Part of it may be missing, or it may have been replaced. Ask for a new one.")
	case tables.BadKey:
		return t.say("Nøkkelen virker ikke. Den har 26 tegn, så se over dem. Er alle riktige, er nøkkelen byttet ut.",
			"The key does not work. It has 26 characters, so check each one. If they are all right, the key has been replaced.")
	case tables.StartLinkNeeded:
		return t.StartLinkNeeded()
	case game.NotANumber:
		return t.say("%s er ikke et helt tall.", "%s is not a whole number.", t.excerpt(r.Text))
	case game.AllTotalsZero:
		return t.say("Alle summene er 0, så ingen har vunnet.", "Every total is 0, so nobody has won.")
	case history.NoTotal:
		return t.say("Skriv sluttsummen til %s som et helt tall.", "Give the final total for %s as a whole number.", r.Text)
	case history.TotalWithNoName:
		return t.say("Summen %s mangler navn.", "The total %s has no name.", t.excerpt(r.Text))
	case history.ResultIsThere:
		return t.say("Gjengen har dette resultatet fra før.", "The table already has this result.")
	case history.ResultIsInBin:
		return t.say("Dette resultatet ligger i papirkurven. Hent det tilbake derfra.", "This result is in the bin. Bring it back from there.")
	case history.ResultIsAhead:
		return t.say("Datoen er fram i tid. Stemmer årstallet?", "That date is still to come. Is the year right?")
	case game.TooManyRows:
		return t.say("Et spill kan ha høyst %d rader.", "A game can have at most %d rows.", limits.Rows)
	case game.TooManyChanges:
		return t.say("Et spill kan endres høyst %d ganger.", "A game can be changed at most %d times.", limits.Revisions)
	}
	return ""
}

func (t Text) guestRefusal(r refusal.Error) string {
	switch r.Code {
	case game.MembersOnly:
		return t.say("Du er gjest, og dette kan bare medlemmer gjøre. Spør en av dem.",
			"Only the table’s members can do that, and you are a guest. A member can do it for you, or make you a member.")
	case game.GuestTooLate:
		return t.say("Du er gjest, og kan bare endre det som er spilt i kveld. Et medlem kan endre resten.",
			"You are a guest, and can change only what has been played tonight. A member can change the rest.")
	case game.GuestsDate:
		return t.say("En gjest kan ikke flytte spillet til en tidligere dag. Be et medlem om det.", "A guest cannot move the game to an earlier day. Ask a member to.")
	case tables.OnlyGuestsLeft:
		return t.say("Da blir det bare gjester igjen i gjengen. Gjør en av dem til medlem først, eller fjern dem.",
			"That would leave only guests at the table. First make one of them a member, or remove them.")
	}
	return ""
}

func (t Text) lineupProblem(p refusal.Error, name string) string {
	switch p.Code {
	case scoring.BadPlaying:
		return t.say("Det må være fra %d til %d spillere i en runde, ikke %s.", "A round takes %d to %d players, not %s.", p.Min, p.Max, Number(p.Got))
	case scoring.NeedsPlaying:
		return t.say("Høyst %d kan spille en runde, men her er det %d. Si hvor mange som spiller hver runde (playing).",
			"At most %d can play a round, but this has %d. Say how many play each round (playing).", p.Max, p.Got)
	case scoring.TooManyInGame:
		return t.say("Høyst %d kan være med i ett spill, og nå blir dere %d.", "At most %d can take part in one game, and this makes %d.", p.Max, p.Got)
	case scoring.SeatedTwice:
		return t.say("%s er med fra før, og kan ikke ha to plasser.", "%s is already at the table, and cannot have two seats.", name)
	case scoring.NobodyToReplace:
		return t.say("%s er ikke med, så det er ingen plass å ta over.", "Nobody can take over from %s, who is not at the table.", name)
	case scoring.ReplacedStays:
		return t.say("%s kan ikke bli sittende når en annen tar over plassen.", "%s cannot stay at the table when someone else takes over the seat.", name)
	case scoring.ReplacedTwice:
		return t.say("Bare én kan ta over for %s.", "Only one can take over from %s.", name)
	case scoring.NotSeated:
		return t.say("%s var ikke med da.", "%s is not at the table at this point.", name)
	case scoring.DealtInCount:
		return t.say("Runden skal ha %s, men har %d.", "The round must have %s, but has %d.", t.Players(p.Max), p.Got)
	}
	return ""
}

// rowAt names a row that has no line, since its sheet cannot be scored.
func (t Text) rowAt(p scoring.RowError) string {
	switch {
	case p.Round > 0:
		return t.Round(p.Round)
	case p.Kind == "":
		return t.say("Rad %d", "Row %d", p.Position)
	case p.Played == 0:
		return t.say("%s før runde 1", "%s before round 1", Capital(t.theKind(p.Kind)))
	}
	return t.say("%s etter runde %d", "%s after round %d", Capital(t.theKind(p.Kind)), p.Played)
}
