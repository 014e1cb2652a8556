package main

import (
	"errors"
	"strings"
	"testing"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	memory = "\x05\x03\x01\x00\x01"
	custom = "\x00\x02\x01x"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	t.Parallel()
	// "cd" is at 130, and "ab" at 2. The linker's segments are not in order either.
	const apart = "\x0b\x10\x02" + "\x00\x41\x82\x01\x0b\x02cd" + "\x00\x41\x02\x0b\x02ab"
	together := "\x0b\x8b\x01\x01" + "\x00\x41\x00\x0b\x84\x01" + "\x00\x00ab" + strings.Repeat("\x00", 126) + "cd"
	got, err := joinSegments([]byte(header + memory + apart + custom))
	if want := header + memory + together + custom; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestAnUnknownLayoutStopsTheBuild(t *testing.T) {
	t.Parallel()
	for name, section := range map[string]string{
		"a segment with no address":   "\x0b\x05\x01\x01\x02ab",
		"segments that are counted":   "\x0c\x01\x01",
		"a section that is cut short": "\x0b\x10\x02",
	} {
		if _, err := joinSegments([]byte(header + memory + section)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
