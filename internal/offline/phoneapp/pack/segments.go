package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that are needed here: https://webassembly.github.io/spec/core/binary/modules.html
const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	// A segment starts with these two bytes, and its address follows. They mean "in memory 0, at the constant".
	inFirstMemory, i32Const = 0x00, 0x41
	endOfAddress            = 0x0b
)

var errUnknownLayout = errors.New("the linker has laid out the app's data in a way that pack does not know")

// joinSegments returns the same program with all its data in one segment.
//
// Go's linker leaves out runs of zeros by cutting the data into 100,000 segments, each with its address. That makes the
// file smaller but the download almost 200 kB larger, since gzip packs zeros far better than addresses.
func joinSegments(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	joined := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		content := r.take(r.number())
		switch id {
		case dataCountSection:
			return nil, errUnknownLayout // the code then refers to segments by number
		case dataSection:
			memory, err := memoryOf(content)
			if err != nil {
				return nil, err
			}
			const segments, address = 1, 0
			content = appendSized([]byte{segments, inFirstMemory, i32Const, address, endOfAddress}, memory)
		}
		joined = appendSized(append(joined, byte(id)), content)
	}
	if r.failed {
		return nil, errUnknownLayout
	}
	return joined, nil
}

// memoryOf returns the memory that a data section gives the program at its start.
func memoryOf(section []byte) ([]byte, error) {
	var memory []byte
	r := &reader{rest: section}
	for range r.number() {
		r.expect(inFirstMemory, i32Const)
		address := r.number()
		r.expect(endOfAddress)
		data := r.take(r.number())
		if r.failed {
			return nil, errUnknownLayout
		}
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return memory, nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// reader notes that it has failed, so that the caller can check once after several reads.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(size int) []byte {
	if size > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

// number reads a number that is not negative. WebAssembly writes those as package binary does.
func (r *reader) number() int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.take(size)
	return int(number)
}

func (r *reader) expect(want ...byte) {
	if !slices.Equal(r.take(len(want)), want) {
		r.failed = true
	}
}
