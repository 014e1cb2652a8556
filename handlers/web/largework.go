package web

import (
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

// largeWork names a queue for work that holds much in memory, such as an export. A device with no table has its own.
type largeWork struct {
	kind, device string
	table        int64
}

// OneAtATime runs a handler once the table's earlier requests of the same kind are done. Each may hold a whole history
// in memory, and one of the few readers of the database, so one table must not have many going.
func OneAtATime(kind string, handle func(TableRequest) error) func(TableRequest) error {
	return func(r TableRequest) error {
		work := largeWork{kind: kind, table: r.Phone.TableID}
		if work.table == 0 {
			work.device = r.Device
		}
		AllowTime(r.VisitorRequest)
		done, err := r.App.largeWork.Take(r.Ctx(), work)
		if err != nil {
			return err
		}
		defer done()
		return handle(r)
	}
}

// TakeTurnIfLarge is OneAtATime for a large request that names no table before it has been read. It waits at the
// device's current table, and devices with none all wait together. Call done when the request has been handled.
func (r VisitorRequest) TakeTurnIfLarge() (done func(), err error) {
	if length := r.Request().ContentLength; length >= 0 && length <= limits.SmallUpload {
		return func() {}, nil
	}
	phone, err := r.Store.PhoneFor(r.Ctx(), r.Device, tables.CurrentTable)
	if err != nil {
		return nil, err
	}
	return r.App.largeWork.Take(r.Ctx(), largeWork{kind: r.Path(), table: phone.TableID})
}
