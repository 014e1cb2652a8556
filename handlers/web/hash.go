package web

import (
	"crypto/sha256"
	"encoding/hex"
)

// ShortHash returns eight hex digits that tell values apart without revealing them.
func ShortHash(secret []byte) string {
	sum := sha256.Sum256(secret)
	return hex.EncodeToString(sum[:4])
}
