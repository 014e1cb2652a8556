// Package ui has what the pages of several rooms share: the layout, icons, form fields, the scoresheet, charts, and the
// Viewer that a page is rendered for.
//
// No package under views sees a request or a store, or works out points. They also run on a phone, as WebAssembly.
//
// Every page and form works with no script. With scripts, static/js/ui/swap.js fetches fragments and swaps them in. It
// reads the hx- attributes, which have htmx's names.
package ui
