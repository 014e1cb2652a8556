package game

// Withdrawal is what it takes to take back a round that may or may not have reached the server.
type Withdrawal struct {
	// Revisions are to be added to the log, in order.
	Revisions []Revision
	// KeyUsed reports whether the round ends up removed under its key, so that the phone's next round needs the next key.
	KeyUsed bool
}

// Withdraw takes back a round that a phone has sent. One that has not arrived is saved and then removed,
// so that it cannot turn up late. Another phone's row is left alone, and so is one that has been corrected
// or adjusted.
func (g Game) Withdraw(phone Phone, sent Revision) Withdrawal {
	if !sent.Kind().AddsRow() {
		return Withdrawal{}
	}
	removal := sent.Next().Removal()
	versions := g.Versions(sent.Key)
	if len(versions) == 0 {
		if _, err := g.Accept(sent); err != nil {
			return Withdrawal{} // it would be refused if it did turn up
		}
		return Withdrawal{Revisions: []Revision{sent, removal}, KeyUsed: true}
	}
	isOwn := versions[0].Phone.ID == phone.ID && saysTheSame(sent, versions[0])
	switch {
	case !isOwn, g.checkRemoval(sent.Key) != nil:
		return Withdrawal{}
	case len(versions) == 1:
		return Withdrawal{Revisions: []Revision{removal}, KeyUsed: true}
	}
	return Withdrawal{KeyUsed: newest(versions).Removal()}
}
