// Package transfer has the pages for import and export: the upload form, the preview with its questions, old results,
// downloads and printouts. What a file means is decided in internal/importer.
package transfer
