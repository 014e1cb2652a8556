package apptest

import (
	"fmt"
	"net/url"
	"strconv"
)

// People gives up to 64 different names.
func People(count int) []string {
	names := []string{
		"Anne", "Bjørn", "Cato", "Dina", "Eva", "Finn", "Gro", "Hans", "Ida", "Jon", "Kari", "Liv", "Mats", "Nora", "Ola", "Per",
	}
	people := make([]string, count)
	for i := range people {
		people[i] = names[i%len(names)]
		if i >= len(names) {
			people[i] += " " + string(rune('A'+i/len(names)))
		}
	}
	return people
}

// StartTournament starts one with these people and any other fields, and returns its path.
func (p *Phone) StartTournament(people []string, fields string) string {
	p.t.Helper()
	return p.Open("/tournaments/new").Submit("form#tournament", url.Values{"player": people}.Encode()+"&"+fields).Location()
}

// SwitchCodeOnTV puts a tournament's QR code on the board, or takes it off.
func (p *Phone) SwitchCodeOnTV(tournament string) {
	p.t.Helper()
	p.Open(tournament+"/share").Submit("#code-on-tv", "").Location()
}

// HeatsGames lists the paths of the games in a tournament's latest heat.
func (p *Phone) HeatsGames(tournament string) []string {
	p.t.Helper()
	var games []string
	for _, link := range p.Open(tournament).Find("a[data-game]").EachIter() {
		games = append(games, link.AttrOr("href", ""))
	}
	return games
}

// Seated lists the names in a game, by seat.
func (p *Phone) Seated(game string) []string {
	p.t.Helper()
	var names []string
	for _, field := range p.Open(game + "/seats").Find("#seats input[name=name]").EachIter() {
		names = append(names, field.AttrOr("value", ""))
	}
	return names
}

// FinishWith ends a game that has no rows, with the total that score gives for each name.
func (p *Phone) FinishWith(game string, score func(name string) int) {
	p.t.Helper()
	points := url.Values{"note": {"Totals"}}
	for seat, name := range p.Seated(game) {
		points.Set(fmt.Sprint("points-", seat), strconv.Itoa(score(name)))
	}
	p.Open(game+"/adjust").Submit("#round", points.Encode()).Location()
	p.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
}

// FinishHeat is FinishWith for every game in a tournament's latest heat.
func (p *Phone) FinishHeat(tournament string, score func(name string) int) {
	p.t.Helper()
	for _, game := range p.HeatsGames(tournament) {
		p.FinishWith(game, score)
	}
}

// ByAlphabet is a score that is higher the earlier a name comes in the alphabet.
func ByAlphabet(name string) int { return 1 + 'Z' - int(name[0]) }
