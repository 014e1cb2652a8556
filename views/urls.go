package views

import (
	"net/url"
	"strconv"
	"strings"

	"amerikaner/internal/forms"
	"amerikaner/internal/tables"
)

// GameURL is a game's address, or that of something under it.
func GameURL(id string, under ...string) string {
	return joinPath("/games/"+id, under)
}

func joinPath(path string, under []string) string {
	return strings.Join(append([]string{path}, under...), "/")
}

func rowURL(id string, position int) string { return GameURL(id, "rounds", itoa(position)) }

// rowKeyURL goes on naming the same row when others come and go above it.
func rowKeyURL(id, key string) string { return GameURL(id, "rounds", key) }

// insertURL inserts a round in front of a row. With no key, it goes as late as it can.
func insertURL(id, before string) string {
	return withQuery(GameURL(id, "insert"), forms.BeforeField, before)
}

// atTable makes an address mean one table, whichever is the current one by the time it is opened.
func atTable(path string, table int64) string {
	if table == 0 {
		return path
	}
	return withQuery(path, forms.TableField, forms.TableValue(table))
}

func withQuery(path, name, value string) string {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return path + separator + name + "=" + url.QueryEscape(value)
}

// here is atTable for the page's own table, where the phone has others.
func (v Viewer) here(path string) string { return atTable(path, v.Table) }

// TableURL is a table's address, or that of something under it.
func TableURL(id int64, under ...string) string {
	return joinPath("/tables/"+strconv.FormatInt(id, 10), under)
}

// InviteURL joins a table, and then opens a game if one is named.
func InviteURL(secret, gameID string) string {
	if gameID == "" {
		return "/join/" + secret
	}
	return "/join/" + secret + "?game=" + gameID
}

// WatchURL is a game's read-only board.
func WatchURL(secret string) string { return "/watch/" + secret }

// BoardURL is a table's read-only board.
func BoardURL(secret string) string { return "/tv/" + tables.InGroups(secret) }

// SeasonsURL lists a table's seasons and other periods.
func SeasonsURL(table int64) string { return atTable("/seasons", table) }

// PlayerURL is the page of a player.
func PlayerURL(id int64) string { return "/players/" + strconv.FormatInt(id, 10) }

// PlayersURL lists a table's players, whichever table is the current one.
func PlayersURL(table int64) string { return atTable("/players", table) }
