package text

import "amerikaner/internal/offline/replica"

func (t Text) GamesAwaitAnAnswer(count int) string {
	if count == 1 {
		return t.say("1 spill teller ikke før du har svart.", "1 game does not count until you answer.")
	}
	return t.say("%d spill teller ikke før du har svart.", "%d games do not count until you answer.", count)
}

func (t Text) NoQuestionsTitle() string { return t.say("Ingen spørsmål", "No questions") }
func (t Text) NoQuestions() string {
	return t.say("Ingen spill venter på svar.", "No game is waiting for an answer.")
}

func (t Text) QuestionChanged() string {
	return t.say("Noen andre har svart, eller spillet er endret, så svaret ditt ble ikke lagret.",
		"Someone else has answered, or the game has changed, so your answer was not saved.")
}

// QuestionWords are those of a page that asks a replica.Question. Known is the heading of the table's own game.
type QuestionWords struct{ Title, Reason, Known, Yes, YesHint, No, NoHint string }

func (t Text) AskAboutHeld(q replica.Question) QuestionWords {
	if q.OneOrTwo {
		first := t.Phone(q.Known.Log[0].Phone)
		return QuestionWords{
			Title: t.say("Ett spill eller to?", "One game or two?"),
			Reason: t.say("To telefoner har ført hvert sitt spill samme kveld, med de samme spillerne og lik start.",
				"Two phones have each scored a game on the same evening, with the same players and the same start."),
			Known: first,
			Yes:   t.say("Ett spill", "One game"),
			YesHint: t.say("Hver runde teller én gang, med reglene fra %s. Er arkene ulike, får du velge.",
				"Each round counts once, under the rules from %s. Where the sheets differ, you get to choose.", first),
			No:     t.say("To spill", "Two games"),
			NoHint: t.say("Begge teller.", "Both count."),
		}
	}
	return QuestionWords{
		Title: t.say("Skal dette telle?", "Should this count?"),
		Reason: t.say("%s er gjest, og har sendt noe som ikke er fra i kveld. Da må et medlem si ja.",
			"%s is a guest, and has sent something that is not from tonight. A member must accept it.", t.Phone(q.Phone)),
		Known:   t.TheSheet(),
		Yes:     t.say("Ja, det skal telle", "Yes, it counts"),
		YesHint: t.say("Det legges inn som om et medlem hadde ført det.", "It is added as if a member had entered it."),
		No:      t.say("Nei", "No"),
		NoHint:  t.say("Det blir liggende på telefonen til gjesten.", "It stays on the guest’s phone."),
	}
}
