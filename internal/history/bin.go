package history

import (
	"crypto/sha256"
	"encoding/hex"

	"amerikaner/internal/game"
)

// BinMark stands for exactly these games, so that a confirmation erases only what it asked about.
func BinMark(games []game.Game) string {
	hash := sha256.New()
	for _, g := range games {
		hash.Write([]byte(g.ID + " "))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
