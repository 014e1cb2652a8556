package text

func (t Text) HowToBid() string {
	return t.say("Hvem meldte høyest, og hvor mye? Trykk på tallet under navnet.", "The numbers are bids. Tap the one under whoever bid highest.")
}

// HowToFinish follows HowToBid. A game for two has no partner.
func (t Text) HowToFinish(withPartner bool) string {
	if withPartner {
		return t.say("Etter runden trykker du på makkeren, og på hvor mange stikk de andre fikk.",
			"When the round is played, tap the partner, and how many tricks the others took.")
	}
	return t.say("Etter runden trykker du på hvor mange stikk hver motspiller fikk.", "When the round is played, tap how many tricks each defender took.")
}

func (t Text) TapTheBid() string {
	return t.say("Trykk på tallet som ble meldt", "Tap the bid under the name")
}

func (t Text) DotsShowMore() string { return t.say("… viser flere", "… shows more") }
func (t Text) StarMeans() string    { return t.say("★ er amerikaner", "★ is Amerikaner") }
