package importer

import "amerikaner/internal/game"

// decode is left out on a phone, which imports no files. Its tables would only add to the download.
func decode([]byte) ([]byte, bool, error) { return nil, false, game.ErrNeedsServer }
