package phonezone_test

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"amerikaner/internal/offline/phonezone"
	"amerikaner/internal/testkit/apptest"
)

// changesIn runs the worker's script as on a phone that is set to a zone.
func changesIn(t *testing.T, zone string) string {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("REQUIRE_BROWSER") == "" {
		t.Skip("Node is not installed")
	}
	script, err := os.ReadFile("../../../static/worker/zone.js")
	apptest.Must(t, err)
	node := exec.Command("node", "--input-type=module", "--eval", string(script)+"console.log(clockChanges())")
	node.Env = append(os.Environ(), "TZ="+zone)
	changes, err := node.Output()
	apptest.Must(t, err)
	return string(changes)
}

func TestThePhonesClockAgreesWithTheServersAtPastDates(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Europe/Oslo", "America/St_Johns", "Australia/Sydney", "Asia/Kathmandu", "UTC"} {
		server, err := time.LoadLocation(name)
		apptest.Must(t, err)
		phone, err := phonezone.New(changesIn(t, name))
		apptest.Must(t, err)
		for day := time.Date(1975, 1, 1, 0, 0, 0, 0, server); day.Year() < 2026; day = day.AddDate(0, 0, 1) {
			lastChange, _ := day.ZoneBounds()
			for _, moment := range []time.Time{day, lastChange, lastChange.Add(-time.Second)} {
				got, want := moment.In(phone).Format(time.RFC3339), moment.In(server).Format(time.RFC3339)
				if moment.Year() >= 1975 && got != want {
					t.Fatalf("%s: the phone says %s, and the server %s", name, got, want)
				}
			}
		}
	}
}
