package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
)

// checkSize refuses a workbook that would cost much to parse, before any of it is parsed.
func checkSize(packed *zip.Reader) error {
	// The sizes that the file declares can be trusted, since Go's zip reader refuses to unpack more.
	room := uint64(limits.File)
	for _, member := range packed.File {
		if member.UncompressedSize64 > room {
			return gamefile.TooLarge
		}
		room -= member.UncompressedSize64
	}
	// Worksheets are streamed. The rest, such as styles and strings, is held in memory, and pictures are not parsed.
	worksheets := &allowance{bytes: limits.File, markup: limits.WorksheetMarkup}
	others := &allowance{bytes: limits.WorkbookText, markup: limits.WorkbookMarkup}
	for _, member := range packed.File {
		var err error
		switch name := strings.ToLower(member.Name); {
		case strings.HasPrefix(name, "xl/worksheets/sheet"):
			err = worksheets.spendOn(member)
		case !strings.HasPrefix(name, "xl/media/"):
			err = others.spendOn(member)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// allowance is how much more XML may be read. Markup is tags and attributes.
type allowance struct{ bytes, markup int }

func (a *allowance) spendOn(member *zip.File) error {
	content, err := member.Open()
	if err == nil {
		_, err = io.Copy(a, content)
		err = errors.Join(err, content.Close())
	}
	switch {
	case errors.Is(err, gamefile.Bloated):
		return gamefile.Bloated
	case err != nil:
		return errDamaged
	}
	return nil
}

func (a *allowance) Write(text []byte) (int, error) {
	a.bytes -= len(text)
	a.markup -= bytes.Count(text, []byte("<")) + bytes.Count(text, []byte("="))
	if a.bytes < 0 || a.markup < 0 {
		return 0, gamefile.Bloated
	}
	return len(text), nil
}
