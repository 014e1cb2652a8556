//go:build !js

package importer

import (
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode turns a file into UTF-8. One that is not Unicode is read as Windows-1252, which is what Excel saves as CSV.
// charset.DetermineEncoding will not do: it looks at 1,024 bytes only, and leaves out the last letter.
func decode(data []byte) (text []byte, isUnicode bool, err error) {
	text, _, err = transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if !errors.Is(err, encoding.ErrInvalidUTF8) {
		return text, true, err
	}
	text, err = charmap.Windows1252.NewDecoder().Bytes(data)
	return text, false, err
}
