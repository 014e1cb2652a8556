package importer

import (
	"io"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
)

// Load reads a whole file, or refuses it as soon as it passes the size limit.
func Load(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limits.File+1))
	if len(data) > limits.File {
		return nil, gamefile.TooLarge
	}
	return data, err
}
