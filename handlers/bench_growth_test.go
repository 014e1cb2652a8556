//go:build unix

package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"syscall"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// These benchmarks do a job at its usual size and at ten times that. They count CPU time and memory,
// which a busy machine changes far less than it does the time on the clock.

const megabyte = 1e6

// cost is what a job has taken, by unit.
type cost map[string]float64

func spent(b *testing.B) (cpuMilliseconds, allocated float64) {
	var usage syscall.Rusage
	apptest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6, float64(memory.TotalAlloc) / megabyte
}

func costOf(b *testing.B, job func()) cost {
	runtime.GC() // so that the job does not pay for what came before it
	cpuBefore, allocatedBefore := spent(b)
	job()
	cpu, allocated := spent(b)
	return cost{"cpu-ms": cpu - cpuBefore, "allocated-MB": allocated - allocatedBefore}
}

// compare reports what the larger job costs, and how many times the smaller one's cost that is.
func compare(b *testing.B, smaller, larger func() cost) {
	small, large := cost{}, cost{}
	for b.Loop() {
		for unit, amount := range smaller() {
			small[unit] += amount
		}
		for unit, amount := range larger() {
			large[unit] += amount
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit := range large {
		b.ReportMetric(large[unit]/float64(b.N), unit)
		b.ReportMetric(large[unit]/small[unit], unit+"-ratio")
	}
}

func BenchmarkGrowthOfImport(b *testing.B) {
	importing := func(b *testing.B, file string, status int) func() cost {
		return func() cost {
			phone := apptest.New(b).Phone()
			return costOf(b, func() { phone.Upload(file).Submit("#confirm", "").Want(status) })
		}
	}
	b.Run("new names", func(b *testing.B) {
		compare(b, importing(b, crowdFile(16, 0), http.StatusSeeOther), importing(b, crowdFile(160, 0), http.StatusSeeOther))
	})
	b.Run("too many names", func(b *testing.B) {
		compare(b, importing(b, crowdFile(100, 0), http.StatusSeeOther), importing(b, crowdFile(1000, 0), http.StatusUnprocessableEntity))
	})
	b.Run("history", func(b *testing.B) {
		history := func(games int) string { return apptest.New(b).Seed(games).Open("/export.json").Body }
		compare(b, importing(b, history(200), http.StatusSeeOther), importing(b, history(2000), http.StatusSeeOther))
	})
}

func BenchmarkGrowthOfExport(b *testing.B) {
	for name, fill := range map[string]func(app *apptest.App, times int) *apptest.Phone{
		"history": func(app *apptest.App, times int) *apptest.Phone { return app.Seed(200 * times) },
		"crowd": func(app *apptest.App, times int) *apptest.Phone {
			phone := app.Phone()
			phone.Upload(crowdFile(16*times, 2*times)).Submit("#confirm", "").Location()
			return phone
		},
	} {
		b.Run(name, func(b *testing.B) {
			usual, tenfold := apptest.New(b), apptest.New(b)
			atUsual, atTenfold := fill(usual, 1), fill(tenfold, 10)
			for _, file := range []string{"export.csv", "export.xlsx", "export.json"} {
				b.Run(file, func(b *testing.B) {
					compare(b, downloading(b, usual, atUsual, file), downloading(b, tenfold, atTenfold, file))
				})
			}
		})
	}
}

// downloading fetches a file twice: for the time that it takes, and for the memory.
func downloading(b *testing.B, app *apptest.App, phone *apptest.Phone, file string) func() cost {
	request := httptest.NewRequest(http.MethodGet, app.URL+"/"+file, nil)
	for _, cookie := range phone.Client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	return func() cost {
		answer := &drain{ResponseRecorder: httptest.NewRecorder()}
		download := func() { app.Handler.ServeHTTP(answer, request) }
		total := costOf(b, download)
		if answer.Code != http.StatusOK {
			b.Fatalf("status %d", answer.Code)
		}
		total["file-MB"] = float64(answer.size) / megabyte
		total["peak-MB"] = peakOf(download)
		return total
	}
}

// peakOf is the most that a job adds to the live heap. That is known only after a collection, so it collects often.
func peakOf(job func()) float64 {
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	runtime.GC()
	runtime.GC() // pools let go only at the second
	idle, peak := liveHeap(), 0.0
	done := make(chan struct{})
	go func() {
		defer close(done)
		job()
	}()
	for {
		select {
		case <-done:
			return max(peak, liveHeap()) - idle
		case <-time.After(time.Millisecond):
			peak = max(peak, liveHeap())
		}
	}
}

func liveHeap() float64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return float64(sample[0].Value.Uint64()) / megabyte
}

// drain keeps nothing of an answer but its size.
type drain struct {
	*httptest.ResponseRecorder
	size int
}

func (d *drain) Write(p []byte) (int, error) {
	d.size += len(p)
	return len(p), nil
}
