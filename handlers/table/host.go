//go:build !js

package table

import (
	"cmp"
	"errors"
	"io"

	"amerikaner/handlers/web"
	"amerikaner/internal/health"
	"amerikaner/internal/paths"
	views "amerikaner/views/table"
	"amerikaner/views/text"
)

func (s *server) showHostsPage(r web.VisitorRequest) error {
	hosted, err := s.DB.HostedTables(r.Ctx())
	if err != nil {
		return err
	}
	links := s.DB.ServerLinks()
	page := views.HostPage{
		Report: health.Report{FreeDisk: -1},
		Secret: links.Host,
		Start:  r.Link(links.Start, paths.Start.For(links.Start)),
		Closed: s.Options.Closed,
		Tables: hosted,
	}
	if s.Options.Health != nil {
		page.Report = s.Options.Health()
	}
	return r.Show(views.Host(r.Viewer, page))
}

func (s *server) replaceStartLink(r web.VisitorRequest) error {
	if err := s.DB.ReplaceStartLink(cmp.Or(r.Form().Get("secret"), s.DB.ServerLinks().Start)); err != nil {
		return err
	}
	return r.Flash(text.LinkReplaced, paths.Host.For(r.Param("secret"))+"#start-card")
}

func (s *server) giveWayIn(r web.VisitorRequest) error {
	table, err := s.DB.OpenForHost(r.Ctx(), r.ID("table"))
	if err != nil {
		return err
	}
	s.Hub.Notify(table.ID)
	invite := r.Link(table.Invite, paths.Invite(table.Invite, ""))
	return r.Show(views.WayIn(r.Viewer, table, invite, paths.Host.For(r.Param("secret"))))
}

func (s *server) downloadBackup(r web.VisitorRequest) error {
	web.AllowTime(r)
	backup, err := s.DB.OpenBackup(r.Ctx())
	if err != nil {
		return err
	}
	err = r.SendFile("amerikaner-"+r.Viewer.Today()+".db", "application/vnd.sqlite3", func(w io.Writer) error {
		_, err := io.Copy(w, backup)
		return err
	})
	return errors.Join(err, backup.Close())
}
