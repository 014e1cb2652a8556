// Package explain has the pages that settle an argument: a player's account, the change log, why a game ended, "what
// if", the rules, the calculator and the trick judge.
package explain
