//go:build !js

package handlers

import (
	"crypto/rand"
	"errors"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/archive"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/intake"
	"amerikaner/internal/limits"
	"amerikaner/internal/xlsx"
)

// uploads holds files between their preview and the confirmation. They are in memory only, so that
// checking a sheet stores nothing.
type uploads struct {
	// turns bounds the memory that files being read can take.
	turns chan struct{}
	// arriving is the bytes of the files that are on their way in.
	arriving atomic.Int64

	mu   sync.Mutex
	held []upload
}

type upload struct {
	id, device string
	// table is the one that the file was sent to, or game.OwnTable from a device that had none.
	table  int64
	data   []byte
	pasted bool
}

// pastedText is empty for a file.
func (u upload) pastedText() string {
	if !u.pasted {
		return ""
	}
	return string(u.data)
}

func newUploads() *uploads { return &uploads{turns: make(chan struct{}, limits.UploadsAtOnce)} }

// hold keeps a file for a while, and drops the oldest to make room.
func (u *uploads) hold(r tableRequest, file upload) upload {
	file.id, file.device, file.table = rand.Text(), r.device, r.tableToWriteAt()
	id := file.id // the timer must not keep the data alive
	u.mu.Lock()
	defer u.mu.Unlock()
	u.held = append(u.held, file)
	size := 0
	for i, held := range slices.Backward(u.held) {
		size += cap(held.data) + limits.Form // even an empty file counts, so that their number is bounded too
		if size > limits.UploadsHeld {
			u.held = slices.Delete(u.held, 0, i+1)
			break
		}
	}
	time.AfterFunc(limits.UploadKept, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.held = slices.DeleteFunc(u.held, func(held upload) bool { return held.id == id })
	})
	return file
}

func (u *uploads) find(device, id string) (upload, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, held := range u.held {
		if held.id == id && held.device == device {
			return held, nil
		}
	}
	return upload{}, errors.Join(game.ErrNotFound, archive.UploadGone)
}

// atUpload lets in the device that sent the file in the URL, at the table that it was sent to.
// Only a member there can have sent one.
func (s *host) atUpload(handle func(tableRequest, upload) error) echo.HandlerFunc {
	return s.visit(func(r request) error {
		file, err := s.uploads.find(r.device, r.Param("upload"))
		if err != nil {
			return err
		}
		phone, err := s.store.PhoneFor(r.ctx(), r.device, file.table)
		if err != nil {
			return err
		}
		withFile := func(r tableRequest) error { return handle(r, file) }
		return s.serveAt(r, phone, withFile)
	})
}

// read waits until there is room to read a file. It holds its turn for that alone, and never while a phone sends or receives.
func (u *uploads) read(r tableRequest, sent upload, choices url.Values) (intake.File, error) {
	allowTime(r.request)
	select {
	case u.turns <- struct{}{}:
		defer func() { <-u.turns }()
	case <-r.ctx().Done():
		return intake.File{}, r.ctx().Err()
	}
	options := forms.DecodeImport(choices)
	options.Now, options.Pasted = r.viewer.Now, sent.pasted
	return intake.Read(sent.data, xlsx.Worksheets, options)
}
