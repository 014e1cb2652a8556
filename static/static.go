// Package static holds the styles, scripts and icons, embedded in the binary.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

//go:embed css js icons worker
var files embed.FS

// Asset is a file ready to be served.
type Asset struct {
	Type             string
	Content, Gzipped []byte
}

type collection struct {
	assets  map[string]Asset
	version string
}

var collected = sync.OnceValue(collect)

// stylesheets joins the small source files, so that a page waits for one request only.
func stylesheets() map[string][]string {
	return map[string][]string{
		"game.css":  {"base", "forms", "sheet", "screen", "entry", "steps", "explain", "print"},
		"board.css": {"base", "sheet", "board"},
		"site.css":  {"base", "forms", "sheet", "entry", "steps", "explain", "site", "stats", "transfer", "print"},
	}
}

func collect() collection {
	// Spelt out, since the system's own table may call a script plain text.
	types := map[string]string{
		".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".png": "image/png",
		".json": "application/manifest+json",
	}
	sources := map[string][]string{}
	for _, pattern := range []string{"js/*", "icons/*", "worker/*"} {
		names, _ := fs.Glob(files, pattern) // the patterns are well formed
		for _, name := range names {
			sources[name] = []string{name}
		}
	}
	for name, parts := range stylesheets() {
		for _, part := range parts {
			sources[name] = append(sources[name], "css/"+part+".css")
		}
	}
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestCompression) // the level is valid
	assets, hash := map[string]Asset{}, sha256.New()
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		asset := Asset{Type: types[path.Ext(name)]}
		for _, source := range sources[name] {
			content, err := files.ReadFile(source)
			if err != nil {
				panic(err) // stylesheets names a file that is not embedded
			}
			asset.Content = append(asset.Content, content...)
		}
		asset.shrink(path.Ext(name), packer)
		assets[name] = asset
		hash.Write(asset.Content)
	}
	return collection{assets: assets, version: hex.EncodeToString(hash.Sum(nil)[:5])}
}

// shrink strips what only a reader of the source needs, once, so that nothing has to be built beforehand.
func (a *Asset) shrink(extension string, packer *gzip.Writer) {
	if minifier := map[string]minify.MinifierFunc{".css": css.Minify, ".js": js.Minify}[extension]; minifier != nil {
		var small bytes.Buffer
		if err := minifier(minify.New(), &small, bytes.NewReader(a.Content), nil); err != nil {
			panic(err) // an embedded source is malformed, which every test would meet
		}
		a.Content = small.Bytes()
	}
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(a.Content) // a buffer cannot fail
	_ = packer.Close()
	a.Gzipped = packed.Bytes()
}

// Version is a fingerprint of all the assets. They share one, so that scripts can import each other by name.
func Version() string { return collected().version }

// URL is where an asset is served. It changes with the content.
func URL(name string) string { return "/static/" + Version() + "/" + name }

// Find returns an asset by the name that URL takes.
func Find(name string) (Asset, bool) {
	asset, found := collected().assets[name]
	return asset, found
}
