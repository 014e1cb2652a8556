//go:build !js

package intake

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// decode turns what an editor or a spreadsheet saved into UTF-8 with no byte-order mark.
func decode(data []byte) ([]byte, error) {
	// The library looks at the first 1,024 bytes only. Plain ASCII tells it nothing, so that is skipped.
	encoding, _, _ := charset.DetermineEncoding(bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf }), "")
	text, err := encoding.NewDecoder().Bytes(data)
	return bytes.TrimPrefix(text, []byte("\ufeff")), err
}
