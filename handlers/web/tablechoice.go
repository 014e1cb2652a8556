package web

import (
	"amerikaner/internal/tables"
	"amerikaner/views/ui"
)

// TableChoices lists the device's tables, the current one first, as places for a game with some players.
func (r VisitorRequest) TableChoices(names []string) ([]ui.TableChoice, error) {
	phones, err := r.Store.PhonesOf(r.Ctx(), r.Device)
	if err != nil {
		return nil, err
	}
	var choices []ui.TableChoice
	for _, phone := range phones {
		table, err := r.Store.Table(r.Ctx(), phone.TableID)
		if err != nil {
			return nil, err
		}
		players, err := r.Store.Players(r.Ctx(), phone.TableID)
		if err != nil {
			return nil, err
		}
		choice := ui.TableChoice{Table: table, Guest: phone.Guest}
		for _, name := range names {
			if tables.IndexNamed(players, name) >= 0 {
				choice.Known = append(choice.Known, name)
			}
		}
		choices = append(choices, choice)
	}
	return choices, nil
}
