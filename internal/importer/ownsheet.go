package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// ownHeading is the line of settings in the sheets that we write. It makes them read back exactly.
var ownHeading = regexp.MustCompile(`^amerikaner( [a-z_]+=\S+)+$`)

// headingSearch is how far down that line may stand.
const headingSearch = 20

// ownSettings is what the line of settings says. It is nil for any other sheet, and its methods allow that.
type ownSettings struct {
	players            int
	date, stop, seated string
	rules              map[string]string
}

// asOwnSheet recognises a sheet that we wrote, by its line of settings. The names under that line are taken as they
// stand, whatever they look like.
func (p part) asOwnSheet() (part, bool) {
	line := slices.IndexFunc(p.rows[:min(len(p.rows)-1, headingSearch)], func(row []cell) bool { return ownHeading.MatchString(row[0].text) })
	if line < 0 {
		return p, false
	}
	p.names, p.own = line+1, ownSettingsOf(settingsIn(p.rows[line][0].text))
	return p, p.own.players >= scoring.MinPlayers && p.own.players < len(p.heading())
}

// settingsIn splits a line that ownHeading matches.
func settingsIn(line string) map[string]string {
	given := map[string]string{}
	for _, pair := range strings.Fields(line)[1:] {
		name, value, _ := strings.Cut(pair, "=")
		given[name] = value
	}
	return given
}

// ownSettingsOf takes every setting that it does not know for a rule.
func ownSettingsOf(given map[string]string) *ownSettings {
	players, _ := strconv.Atoi(given["players"])
	own := &ownSettings{players: players, date: given["date"], stop: given["stopped"], seated: given["seated"], rules: given}
	for _, name := range []string{"players", "date", "stopped", "seated"} {
		delete(given, name)
	}
	return own
}

// columns are the label, the players, the note and any line-ups.
func (o *ownSettings) columns(width int) []Role {
	if o == nil {
		return nil
	}
	roles := slices.Repeat([]Role{Ignored}, width)
	copy(roles, slices.Concat([]Role{Round}, slices.Repeat([]Role{Points}, o.players), []Role{Note}))
	return roles
}

// fillIn takes the choices that the player has left open from the sheet's settings.
func (o *ownSettings) fillIn(c Choices) Choices {
	if o == nil {
		return c
	}
	rules := maps.Clone(o.rules)
	maps.Copy(rules, c.Rules)
	return Choices{Numbers: cmp.Or(c.Numbers, RunningTotals), Rules: rules, Date: cmp.Or(c.Date, o.date), Stop: scoring.Stop(o.stop)}
}

// seatedAtStart returns the seats that were at the table from the start, or nil for all.
func (o *ownSettings) seatedAtStart() ([]int, error) {
	if o == nil || o.seated == "" {
		return nil, nil
	}
	if !listPattern.MatchString(o.seated) {
		return nil, refusal.Error{Code: gamefile.BadValue, Text: "seated=" + o.seated}
	}
	return seatsIn(o.seated), nil
}

// attachLateAdjustments makes the adjustments after a game's end part of its last round. It is for a sheet that we
// wrote, which holds only rows that count.
func (g *sheetGame) attachLateAdjustments() {
	for {
		end := g.sheet().Position
		if end == 0 || end == len(g.rounds) || g.rounds[end].Kind != scoring.Adjustment {
			return
		}
		g.rounds[end].WithPrevious = true
	}
}
