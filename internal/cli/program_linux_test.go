package cli_test

import (
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// program is a process whose output and log can be read while it runs, unlike those of apptest.Process.
type program struct {
	*exec.Cmd
	outputFile string
}

// start gives the program no environment but env, so that no proxy or setting can send it elsewhere.
func start(t *testing.T, env []string, name string, args ...string) *program {
	p := &program{exec.Command(name, args...), fileWith(t, "")}
	output, err := os.OpenFile(p.outputFile, os.O_WRONLY, 0)
	apptest.Must(t, err)
	defer func() { _ = output.Close() }()
	p.Env, p.Stdout, p.Stderr = env, output, output
	apptest.Must(t, p.Start())
	t.Cleanup(func() {
		_ = p.Process.Kill()
		_ = p.Wait()
	})
	return p
}

func (p *program) stop(t *testing.T) {
	apptest.Must(t, p.Process.Signal(os.Interrupt))
	apptest.Must(t, p.Wait())
}

func (p *program) output(t *testing.T) string {
	content, err := os.ReadFile(p.outputFile)
	apptest.Must(t, err)
	return string(content)
}

func (p *program) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s:\n%s", what, p.output(t))
		}
	}
}

func (p *program) says(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		p.await(t, phrase, func() bool { return strings.Contains(p.output(t), phrase) })
	}
}

// freeAddr is for a port that must be known before its server starts.
func freeAddr(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	apptest.Must(t, listener.Close())
	return listener.Addr().String()
}
