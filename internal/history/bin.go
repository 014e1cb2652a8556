package history

import (
	"crypto/sha256"
	"encoding/hex"

	"amerikaner/internal/game"
)

// BinHash identifies exactly these games. The form that empties the bin carries it, so that it erases only what it showed.
func BinHash(games []game.Game) string {
	hash := sha256.New()
	for _, g := range games {
		hash.Write([]byte(g.ID + " "))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
