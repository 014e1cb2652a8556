package paths

import (
	"fmt"
	"net/url"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// Pattern is an address as the router takes it, with parameters such as ":id".
type Pattern string

// For fills in the parameters, in their order: Row.For("abc", 3) is "/games/abc/rounds/3".
func (p Pattern) For(values ...any) string {
	var path strings.Builder
	rest := string(p)
	for _, value := range values {
		before, parameter, _ := strings.Cut(rest, ":")
		path.WriteString(before)
		fmt.Fprint(&path, value)
		rest = ""
		if end := strings.Index(parameter, "/"); end >= 0 {
			rest = parameter[end:]
		}
	}
	path.WriteString(rest)
	return path.String()
}

// WithQuery adds one value to an address's query.
func WithQuery(path, name, value string) string {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return path + separator + name + "=" + url.QueryEscape(value)
}

// AtTable adds a table to an address, so that it leads there even if the phone has switched tables by the time it is
// opened.
func AtTable(path string, table int64) string {
	if table == 0 {
		return path
	}
	return WithQuery(path, forms.TableField, forms.TableValue(table))
}

// During adds a period to the address of a page of statistics.
func During(path string, p history.Period) string {
	if p.Kind == history.AllTime {
		return path
	}
	return WithQuery(path, forms.PeriodField, p.Name)
}

// StandingsOf returns the address of a period's standings.
func StandingsOf(p history.Period, table int64) string {
	if p.Kind == history.ASeason {
		return Season.For(p.Season.ID)
	}
	return AtTable(During(Standings, p), table)
}

// InsertBefore is the form for a round that goes in front of a row. With no key, it goes as late as it can.
func InsertBefore(game, key string) string {
	return WithQuery(GameInsert.For(game), forms.BeforeField, key)
}

// AdjustBefore is the form for a penalty, a bonus or a note in front of a row.
func AdjustBefore(game, key string) string {
	return WithQuery(GameAdjust.For(game), forms.BeforeField, key)
}

// ReadingQuery is added to RowEdit to pick one of the bids that explain a round's points, by its index.
const ReadingQuery = "reading"

// InsertInterrupted is the form for a round that was begun under some line-up, and interrupted by the next.
func InsertInterrupted(game string, begun url.Values, under string) string {
	return WithQuery(GameInsert.For(game)+"?"+begun.Encode(), forms.UnderField, under)
}

// OutdatedQuery is added to GameCompare after a choice that came too late.
const OutdatedQuery = "outdated"

// Invite returns the address that joins a table, and then opens a game if one is named.
func Invite(secret, game string) string {
	if game == "" {
		return Join.For(secret)
	}
	return Join.For(secret) + "?game=" + game
}

// BoardOf is a table's read-only board, with its secret in groups that are easy to type.
func BoardOf(secret string) string { return Board.For(tables.InGroups(secret)) }

// SeasonGamesAfter is the page of a season's games that follows a cursor, or the first for none.
func SeasonGamesAfter(season int64, cursor string) string {
	if cursor == "" {
		return SeasonGames.For(season)
	}
	return WithQuery(SeasonGames.For(season), "after", cursor)
}
