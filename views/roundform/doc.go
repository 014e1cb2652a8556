// Package roundform is the form that enters a round, and the hidden fields that say which row and revision a form
// writes. The game screen, corrections, comparisons and the calculator all use it.
//
// The form is all radio buttons, and static/css/roundform/steps.css works out the step from those that are checked. So a tap
// waits for neither a script nor the network.
//
// It has a column for each player who is dealt in, in the sheet's order. With five or six, each pad of keys is one key
// wide, so that it stays under its name and its keys stay 44 px wide.
//
// Save keeps its place, and does nothing until the round is complete. Undo is at the top, so that a double tap on Save
// hits no other button.
//
// Scripts never work out points. They look them up in a table that the form carries: see payouts.go.
package roundform
