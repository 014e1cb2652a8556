package apptest

import "os/exec"

// RunIn runs a program in a folder, and returns all that it printed.
func RunIn(dir, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd.CombinedOutput()
}
