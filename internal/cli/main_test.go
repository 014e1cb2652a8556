package cli_test

import (
	"context"
	"log"
	"os"
	"testing"

	"amerikaner/internal/cli"
	"amerikaner/internal/testkit/apptest"
)

// asProgram is the environment variable that makes this test binary do what main.go does.
// So a test that needs a server in a process of its own does not have to build one.
const asProgram = "RUN_AS_AMERIKANER"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	if err := os.Setenv(asProgram, "1"); err != nil { // for the processes that the tests start
		log.Fatal(err)
	}
	m.Run()
}

func executable(t *testing.T) string {
	path, err := os.Executable()
	apptest.Must(t, err)
	return path
}

// serve starts a server in a process of its own.
func serve(t *testing.T, args ...string) *apptest.Process {
	t.Helper()
	return apptest.Serve(t, executable(t), args...)
}
