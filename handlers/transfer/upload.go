//go:build !js

package transfer

import (
	"errors"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/limits"
)

// arrivingBody wraps the body of an upload. It fails if the upload stalls or takes too long, or if all uploads together
// take too much memory.
type arrivingBody struct {
	io.ReadCloser
	controller *http.ResponseController
	started    time.Time
	// size counts the bytes received of this upload, and all those of every upload that is being received.
	size int64
	all  *atomic.Int64
}

func (b *arrivingBody) Read(p []byte) (int, error) {
	_ = b.controller.SetReadDeadline(time.Now().Add(min(limits.TransferPause, limits.TransferTime-time.Since(b.started))))
	n, err := b.ReadCloser.Read(p)
	b.size += int64(n)
	if all := b.all.Add(int64(n)); all > limits.UploadsArriving && b.size > limits.SmallUpload {
		return n, gamefile.NoRoom
	}
	return n, err
}

// receive reads the import form. Its bytes count towards limits.UploadsArriving until release is called.
func (u *uploadCache) receive(r web.VisitorRequest) (sent upload, release func(), err error) {
	request := r.Request()
	body := &arrivingBody{ReadCloser: request.Body, controller: http.NewResponseController(r.Response()), started: time.Now(), all: &u.arriving}
	release = func() { u.arriving.Add(-body.size) }
	if request.ContentLength > limits.File+limits.Form {
		return sent, release, gamefile.TooLarge
	}
	web.AllowTime(r)
	defer web.AllowTime(r)
	request.Body = http.MaxBytesReader(r.Response(), body, limits.File+limits.Form)
	sent, err = fileOrText(request)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge || errors.Is(err, gamefile.TooLarge):
		err = gamefile.TooLarge
	case errors.Is(err, gamefile.NoRoom):
		err = gamefile.NoRoom
	case err != nil:
		err = game.BadForm
	}
	return sent, release, err
}

// fileOrText is the chosen file, or else the pasted text. The text is returned with an error too.
func fileOrText(request *http.Request) (upload, error) {
	pasted := upload{pasted: true}
	parts, err := request.MultipartReader()
	if err != nil { // a plain form can carry only text
		err = request.ParseForm()
		pasted.data = []byte(request.PostForm.Get("text"))
		return pasted, err
	}
	for {
		part, err := parts.NextPart()
		var content []byte
		if err == nil {
			content, err = importer.Load(part)
		}
		switch {
		case errors.Is(err, io.EOF):
			return pasted, nil
		case err != nil:
			return pasted, err
		case part.FormName() == "file" && len(content) > 0:
			return upload{data: content}, nil
		case part.FormName() == "text":
			pasted.data = content
		}
	}
}
