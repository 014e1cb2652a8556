//go:build !js

package web

// Windows and small containers have no time zone files. A phone has only its own zone: see package phonezone.
import _ "time/tzdata"
