package handlers

import (
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/archive"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
)

// uploads holds files between their preview and the confirmation. They are in memory only, so that
// checking a sheet stores nothing.
type uploads struct {
	// turns bounds the memory that files being read can take.
	turns chan struct{}

	mu   sync.Mutex
	held []upload
}

type upload struct {
	id, device string
	// table is the one that the file was sent to, or db.OwnTable from a device that had none.
	table int64
	data  []byte
}

func newUploads() *uploads { return &uploads{turns: make(chan struct{}, limits.UploadsAtOnce)} }

// hold keeps a file for a while, and drops the oldest to make room.
func (u *uploads) hold(r tableRequest, data []byte) upload {
	file := upload{id: rand.Text(), device: r.device, table: r.tableToWriteAt(), data: data}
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
		u.held = slices.DeleteFunc(u.held, func(held upload) bool { return held.id == file.id })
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
	return upload{}, errors.Join(game.ErrNotFound, archive.Problem{Cause: archive.UploadGone})
}

// atUpload lets in the device that sent the file in the URL, at the table that it was sent to.
// Only a member there can have sent one.
func (s *Server) atUpload(handle func(tableRequest, upload) error) echo.HandlerFunc {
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
		return s.serveAt(r, phone, s.uploads.inTurn(withFile))
	})
}

// inTurn makes a handler wait until there is room to read a file.
func (u *uploads) inTurn(handle func(tableRequest) error) func(tableRequest) error {
	return func(r tableRequest) error {
		select {
		case u.turns <- struct{}{}:
			defer func() { <-u.turns }()
			allowTime(r.request)
			return handle(r)
		case <-r.ctx().Done():
			return r.ctx().Err()
		}
	}
}

// allowTime extends the server's timeouts for a large file on a slow line. That fails only where there are none.
func allowTime(r request) {
	controller := http.NewResponseController(r.Response())
	deadline := time.Now().Add(limits.TransferTime)
	_ = controller.SetReadDeadline(deadline)
	_ = controller.SetWriteDeadline(deadline)
}

// movingBody gives up on an upload that stands still, since it holds one of the few turns.
type movingBody struct {
	io.ReadCloser
	controller *http.ResponseController
}

func (b movingBody) Read(p []byte) (int, error) {
	_ = b.controller.SetReadDeadline(time.Now().Add(limits.TransferPause))
	return b.ReadCloser.Read(p)
}

// receiveFile reads the import form: the chosen file, or else the pasted text.
func receiveFile(r request) (data []byte, pasted string, err error) {
	request := r.Request()
	if request.ContentLength > limits.File+limits.Form {
		return nil, "", archive.Problem{Cause: archive.TooLarge}
	}
	moving := movingBody{request.Body, http.NewResponseController(r.Response())}
	defer allowTime(r)
	request.Body = http.MaxBytesReader(r.Response(), moving, limits.File+limits.Form)
	parts, err := request.MultipartReader()
	if err != nil { // a plain form can carry only text
		if request.ParseForm() != nil {
			return nil, "", game.Refusal{Cause: game.BadForm}
		}
		pasted = request.PostForm.Get("text")
		return []byte(pasted), pasted, nil
	}
	for {
		part, err := parts.NextPart()
		var content []byte
		if err == nil {
			content, err = archive.Load(part)
		}
		_, tooLarge := errors.AsType[*http.MaxBytesError](err)
		switch {
		case errors.Is(err, io.EOF):
			return []byte(pasted), pasted, nil
		case tooLarge || errors.Is(err, archive.TooLarge):
			return nil, pasted, archive.Problem{Cause: archive.TooLarge}
		case err != nil:
			return nil, pasted, game.Refusal{Cause: game.BadForm}
		case part.FormName() == "file" && len(content) > 0:
			return content, "", nil
		case part.FormName() == "text":
			pasted = string(content)
		}
	}
}
