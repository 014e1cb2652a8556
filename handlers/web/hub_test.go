package web

import (
	"strconv"
	"testing"

	"amerikaner/internal/limits"
)

func TestAllTheTablesThatOnePersonCanStartLeaveStreamsForOthers(t *testing.T) {
	hub := newHub()
	open := func(among audience) bool {
		return hub.subscribe(among, strconv.Itoa(hub.total), "", hub.Counter()) != nil
	}
	for table := range int64(limits.RelatedTables) {
		for range limits.Streams {
			open(audience{table: table})
			open(audience{table: table, watching: true})
		}
	}
	for phone := range 8 {
		if !open(audience{table: limits.RelatedTables}) {
			t.Fatalf("another table's phone %d is refused, with %d streams open", phone, hub.total)
		}
	}
}
