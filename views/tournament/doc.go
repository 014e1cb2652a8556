// Package tournament has the pages of a tournament, and the organiser's forms.
package tournament
