// Package table has the pages about a table and its phones: names, links and QR codes, joining and leaving, and the
// board for a TV.
package table
