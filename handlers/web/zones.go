//go:build !js

package web

// A phone leaves this out, and has only its own zone: see package phonezone.
import _ "time/tzdata" // Windows and small containers have no time zone files
