//go:build !js

package transfer

import (
	"crypto/rand"
	"errors"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/handlers/web"
	"amerikaner/internal/fair"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/limits"
	"amerikaner/internal/xlsx"
)

// uploadCache holds files between their preview and the confirmation. They are in memory only, so that
// checking a sheet stores nothing.
type uploadCache struct {
	// turns is a semaphore for the files that are being parsed, which bounds the memory that they take.
	turns chan struct{}
	// arriving counts the bytes of the uploads that are still being received.
	arriving atomic.Int64
	byID     *fair.Cache[string, upload]
}

type upload struct {
	id, device string
	// table is the one that the file was sent to, or tables.OwnTable from a device that had none.
	table  int64
	data   []byte
	pasted bool
}

// pastedText returns the text that was pasted, or "" if a file was sent.
func (u upload) pastedText() string {
	if !u.pasted {
		return ""
	}
	return string(u.data)
}

func newUploadCache() *uploadCache {
	return &uploadCache{
		turns: make(chan struct{}, limits.UploadsAtOnce),
		byID:  fair.NewCache[string, upload](limits.UploadsHeld, limits.UploadsHeldPerTable),
	}
}

// hold keeps a file for a while. To make room, it drops those that have gone unused for longest.
func (u *uploadCache) hold(r web.TableRequest, file upload) upload {
	file.id, file.device, file.table = rand.Text(), r.Device, r.TableToWriteAt()
	// Even an empty file has a cost, so that their number is bounded too.
	u.byID.Set(file.table, file.id, file, int64(cap(file.data))+limits.Form)
	id := file.id // the timer must not keep the file itself
	time.AfterFunc(limits.UploadKept, func() { u.byID.Delete(id) })
	return file
}

func (u *uploadCache) find(device, id string) (upload, error) {
	if file, found := u.byID.Get(id); found && file.device == device {
		return file, nil
	}
	return upload{}, errors.Join(game.ErrNotFound, gamefile.UploadGone)
}

// atUpload lets in only the device that sent the upload in the URL, at the table that it was sent to. There is no check
// for guests, since a guest cannot upload.
func (s *server) atUpload(handle func(web.TableRequest, upload) error) echo.HandlerFunc {
	return s.Visit(func(r web.VisitorRequest) error {
		file, err := s.uploads.find(r.Device, r.Param("upload"))
		if err != nil {
			return err
		}
		phone, err := s.DB.PhoneFor(r.Ctx(), r.Device, file.table)
		if err != nil {
			return err
		}
		withFile := func(r web.TableRequest) error { return handle(r, file) }
		return s.ServeAt(r, phone, web.OneAtATime(importing, withFile))
	})
}

// read parses an upload, after waiting until few enough are being parsed. The network is not used during its turn, so a
// slow phone holds nobody up.
func (u *uploadCache) read(r web.TableRequest, sent upload, choices url.Values) (importer.File, error) {
	web.AllowTime(r.VisitorRequest)
	select {
	case u.turns <- struct{}{}:
		defer func() { <-u.turns }()
	case <-r.Ctx().Done():
		return importer.File{}, r.Ctx().Err()
	}
	options := forms.DecodeImport(choices)
	options.Now, options.Pasted = r.Viewer.Now, sent.pasted
	return importer.Read(sent.data, xlsx.Worksheets, options)
}
