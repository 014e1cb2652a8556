//go:build !unix

package db

// inheritOwner has nothing to do on Windows, where a new file gets the permissions of its folder.
func inheritOwner(string) error { return nil }
