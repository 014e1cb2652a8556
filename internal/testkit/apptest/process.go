package apptest

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Process is the real binary, serving on loopback.
type Process struct {
	*exec.Cmd
	URL string
	// Log is its standard error. Read it only after the process has ended.
	Log bytes.Buffer
	out *bufio.Reader
}

// Serve starts the binary on a free port, unless the arguments name an address, and waits until it listens.
func Serve(t testing.TB, binary string, args ...string) *Process {
	t.Helper()
	p := &Process{Cmd: exec.Command(binary, args...)}
	p.Env = append(os.Environ(), "AMERIKANER_ADDR=127.0.0.1:0")
	p.Stderr = &p.Log
	out, err := p.StdoutPipe()
	Must(t, err)
	Must(t, p.Start())
	t.Cleanup(p.Kill)
	p.out = bufio.NewReader(out)
	line, err := p.out.ReadString('\n')
	if err != nil {
		p.Kill()
		t.Fatalf("the server did not start: %s", &p.Log)
	}
	p.URL = strings.TrimSpace(strings.TrimPrefix(line, "Amerikaner is at "))
	return p
}

// Prints reads standard output up to a line that holds a phrase, and ends the test if none comes.
func (p *Process) Prints(t testing.TB, phrase string) {
	t.Helper()
	patience := time.AfterFunc(20*time.Second, func() { _ = p.Process.Kill() })
	defer patience.Stop()
	for {
		line, err := p.out.ReadString('\n')
		if strings.Contains(line, phrase) {
			return
		}
		if err != nil {
			t.Fatalf("the server never printed %q", phrase)
		}
	}
}

// Kill ends the process with no chance to tidy up. It does nothing if that has ended.
func (p *Process) Kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}
