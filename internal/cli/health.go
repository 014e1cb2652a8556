package cli

import (
	"github.com/shirou/gopsutil/v4/disk"

	"amerikaner/internal/health"
)

// reporter gathers the facts for the host's page.
type reporter struct {
	data string
}

func (r *reporter) report() health.Report {
	return health.Report{Version: version(), FreeDisk: freeDisk(r.data)}
}

func freeDisk(folder string) int64 {
	usage, err := disk.Usage(folder)
	if err != nil {
		return -1
	}
	return int64(usage.Free)
}
