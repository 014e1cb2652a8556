package views

import (
	"net/url"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// Deprecated: use stats.Tonight.
const Tonight = stats.Tonight

// Deprecated: use GameScreen, which does not score the game again.
func Screen(v Viewer, g game.Game, f Form, after Afterwards) templ.Component {
	return GameScreen(v, g.Score(), f, after)
}

// Deprecated: use forms.TricksField.
func TricksField(seat int) string { return forms.TricksField(seat) }

// Deprecated: use forms.PointsField.
func PointsField(seat int) string { return forms.PointsField(seat) }

// Deprecated: use forms.DealField.
func DealField(players int) string { return forms.DealField(players) }

// Deprecated: use forms.EncodeRules.
func RulesValues(rules scoring.Rules, players int) url.Values {
	return forms.EncodeRules(rules, players)
}

// Deprecated: use forms.ChosenDeal.
func ChosenDeal(values url.Values, players int) scoring.Deal {
	return forms.ChosenDeal(values, players)
}

// Deprecated: use ChangeLog, which has the renames too.
func Changes(v Viewer, g game.Game, end int) templ.Component {
	return ChangeLog(v, g, BesideTheLog{}, end)
}

// Deprecated: use PlayerSettings, which offers to delete a player with no games.
func EditPlayer(v Viewer, player game.Player, all []game.Player, f Form) templ.Component {
	return PlayerSettings(v, PlayerPage{Player: player, All: all, Played: game.InHistory, Form: f})
}

// Deprecated: use ShareLinks, which has the guest link too.
func Share(v Viewer, g game.Game, invite, watch Link) templ.Component {
	return ShareLinks(v, g, Links{Invite: invite, Watch: watch})
}

// Deprecated: use JoinPage, which says what the link allows.
func Join(v Viewer, table game.Table, f Form) templ.Component {
	return JoinPage(v, game.Invitation{Table: table}, Link{URL: InviteURL(table.Invite, "")}, f)
}

// Deprecated: use ImportAt, which names the table.
func Import(v Viewer, hasTable bool, f Form) templ.Component {
	return importPage(v, game.Table{}, hasTable, f)
}

// Deprecated: use HomePage, which also has the games that wait for a choice.
func Home(v Viewer, table game.Table, playing, latest []game.Game) templ.Component {
	return HomePage(v, table, HomeGames{Playing: playing, Latest: latest})
}

// Deprecated: use NextRoundForm, CorrectionForm or NewRowForm.
func RowForm(key string, number int, round *scoring.Round) Form {
	return formFor(game.Target{Key: key, Number: number}, round)
}

// Deprecated: use LookBack, which takes its period from the figures.
func Leaderboard(v Viewer, f Figures, _ []string, period string) templ.Component {
	f.Period, _ = game.PeriodNamed(period, f.Seasons, v.Now)
	return LookBack(v, f, nil)
}

// Deprecated: use PlayersDuring, which keeps the period.
func Players(v Viewer, players []game.Player) templ.Component {
	return PlayersDuring(v, Figures{Players: players})
}

// Deprecated: use ProfileWith.
func Profile(v Viewer, f Figures, player game.Player) templ.Component {
	return ProfileWith(v, f, player, nil)
}
