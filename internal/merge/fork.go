package merge

// Fork records where a phone's own log and the server's parted. A page that the phone made with no signal can still be
// open after the merge, and its pushes count revisions by the phone's log. See seenBy.
type Fork struct {
	// Seen is how many revisions the phone had from the server, and Shared how many the two logs had in common.
	Seen   int `json:"seen"`
	Shared int `json:"shared"`
	// Entries has the entry IDs of the phone's revisions after those.
	Entries []string `json:"entries"`
}

// seenBy corrects a push from a page that still shows the phone's own log. That page has seen the shared start of the
// log, and also the rows that the phone's own revisions became when they were merged.
func (f Fork) seenBy(push Push, received Received) Push {
	if push.Seen != f.Seen { // it is from an earlier fork
		return push
	}
	push.Seen = f.Shared
	for _, id := range f.Entries {
		push.Adopted = append(push.Adopted, received.Receipts[id])
	}
	return push
}
