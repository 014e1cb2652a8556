// Package phonezone makes a time zone from what a browser knows of its own. Go's table of all the world's zones would
// add 100 kB to the phone's download.
package phonezone

import (
	"encoding/binary"
	"encoding/json"
	"slices"
	"time"
)

// change is a moment from which the clocks are Offset seconds ahead of UTC.
type change struct {
	Unix   int64 `json:"unix"`
	Offset int32 `json:"offset"`
}

// New returns the zone that has the changes that static/worker/zone.js lists. The first offset also holds before them.
//
// Package time takes a zone only as a file, so this writes one in the format TZif 2 (RFC 8536).
func New(changesAsJSON string) (*time.Location, error) {
	var changes []change
	if err := json.Unmarshal([]byte(changesAsJSON), &changes); err != nil {
		return nil, err
	}
	var offsets []int32
	var moments, offsetNumbers, offsetRecords []byte
	for _, change := range changes {
		if !slices.Contains(offsets, change.Offset) {
			offsets = append(offsets, change.Offset)
			const isSummerTime, nameAt = 0, 0 // no page shows either
			offsetRecords = binary.BigEndian.AppendUint32(offsetRecords, uint32(change.Offset))
			offsetRecords = append(offsetRecords, isSummerTime, nameAt)
		}
		moments = binary.BigEndian.AppendUint64(moments, uint64(change.Unix))
		offsetNumbers = append(offsetNumbers, byte(slices.Index(offsets, change.Offset)))
	}
	names := []byte("Local\x00")
	partForVersion1 := header(0, 0, 0)
	file := slices.Concat(partForVersion1, header(len(changes), len(offsets), len(names)), moments, offsetNumbers, offsetRecords, names)
	return time.LoadLocationFromTZData("Local", file)
}

// header starts a part of the file, with the lengths of its lists.
func header(changes, offsets, nameBytes int) []byte {
	const reservedBytes, unusedList = 15, 0
	header := append([]byte("TZif2"), make([]byte, reservedBytes)...)
	for _, length := range []int{unusedList, unusedList, unusedList, changes, offsets, nameBytes} {
		header = binary.BigEndian.AppendUint32(header, uint32(length))
	}
	return header
}
