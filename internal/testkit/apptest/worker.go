package apptest

import (
	"encoding/json"
	"maps"
	"os/exec"
	"path/filepath"
	"testing"

	"amerikaner/internal/offline/replica"
)

// Worker is the part of the service worker that stores an update, running in Node.
type Worker struct {
	in  *json.Encoder
	out *json.Decoder
}

// NewWorker skips the test if there is no Node. Call it from a top-level package's tests.
func NewWorker(t testing.TB) *Worker {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		Missing(t, "the worker's scripts need Node")
	}
	node := exec.Command("node", filepath.Join("..", "static", "tests", "apply.js"))
	node.Stderr = t.Output()
	in, err := node.StdinPipe()
	Must(t, err)
	out, err := node.StdoutPipe()
	Must(t, err)
	Must(t, node.Start())
	t.Cleanup(func() {
		Must(t, in.Close())
		Must(t, node.Wait())
	})
	return &Worker{in: json.NewEncoder(in), out: json.NewDecoder(out)}
}

// Update is ComeHome with all that the worker does, such as after a restore.
func (w *Worker) Update(a *Away) replica.Update {
	a.t.Helper()
	update := a.Send()
	Must(a.t, w.in.Encode(map[string]any{"texts": a.Storage.Texts, "update": update}))
	var writes map[string]string
	Must(a.t, w.out.Decode(&writes))
	Must(a.t, a.Storage.Put(writes))
	maps.Copy(a.cursors, update.Cursors)
	if update.More {
		return w.Update(a)
	}
	return update
}
