//go:build !js

package web

import (
	"context"
	"slices"

	"amerikaner/internal/tables"
)

// NeedsStartLink reports whether a device may not make a table: the server is closed, and it is a member nowhere.
func (s *Server) NeedsStartLink(ctx context.Context, device string) (bool, error) {
	if !s.Options.Closed {
		return false, nil
	}
	phones, err := s.DB.PhonesOf(ctx, device)
	return !slices.ContainsFunc(phones, func(p tables.Phone) bool { return !p.Guest }), err
}

// CountNewTable returns 403 if the device needs the start link, and 429 if the client has made too many tables lately.
func (s *Server) CountNewTable(r VisitorRequest) error {
	needsLink, err := s.NeedsStartLink(r.Ctx(), r.Device)
	if err != nil {
		return err
	}
	if needsLink {
		return tables.StartLinkNeeded
	}
	return s.newTables.spend(r)
}

// CountTableByStartLink is CountNewTable for a request that has the start link.
func (s *Server) CountTableByStartLink(r VisitorRequest) error { return s.newTables.spend(r) }
