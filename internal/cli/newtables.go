package cli

import (
	"errors"
	"strings"

	"amerikaner/db"
	"amerikaner/internal/paths"
)

// The values of --new-tables.
const (
	anyone  = "anyone"
	invited = "invited"
)

func (s *site) setNewTables(value string) error {
	if value != anyone && value != invited {
		return errors.New("write " + anyone + " or " + invited)
	}
	s.newTables = value
	return nil
}

// isClosed reports whether a stranger needs the start link. Unless --new-tables says, that is so wherever the flags
// suggest that the internet can reach the server.
func (s *site) isClosed() bool {
	if s.newTables != "" {
		return s.newTables == invited
	}
	return s.domain.name != "" || s.certFile != "" || len(s.proxies) > 0 || strings.HasPrefix(s.baseURL, "https:")
}

func printStartLink(c console, base string, links db.ServerLinks) {
	c.printf("To start a table, open\n  %s%s\n", base, paths.Start.For(links.Start))
}

func printHostsLink(c console, base string, links db.ServerLinks) {
	c.printf("The host's page, which is for you alone, is at\n  %s%s\n", base, paths.Host.For(links.Host))
}
