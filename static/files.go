//go:build !js

package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"sync"
)

//go:embed built icons
var files embed.FS

var version = sync.OnceValue(func() string {
	fingerprint := sha256.New()
	eachFile(func(_ string, content []byte) { fingerprint.Write(content) })
	return hex.EncodeToString(fingerprint.Sum(nil)[:5])
})
