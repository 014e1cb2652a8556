// Package static holds the styles, scripts and icons, embedded in the binary. "make generate" builds the
// sources in css, js and worker into built, which is committed so that "go run ." needs no other step.
package static

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// Asset is a file ready to be served.
type Asset struct {
	Type             string
	Content, Gzipped []byte
}

// eachFile visits the embedded files, by the names that URL takes.
func eachFile(visit func(name string, content []byte)) {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(name)
		visit(strings.TrimPrefix(name, "built/"), content)
		return err
	})
	if err != nil {
		panic(err) // reading embedded files cannot fail
	}
}

// gzipped has every asset, once assets has been called.
var gzipped struct {
	once   sync.Once
	byName map[string]Asset
}

// assets packs the files the first time. It is no sync.OnceValue, which would link the compressor into the phone's app.
func assets() map[string]Asset {
	gzipped.once.Do(func() {
		gzipped.byName = map[string]Asset{}
		packer, _ := gzip.NewWriterLevel(nil, gzip.BestCompression) // the level is valid
		eachFile(func(name string, content []byte) {
			gzipped.byName[name] = Asset{Type: contentType(name), Content: content, Gzipped: pack(packer, content)}
		})
	})
	return gzipped.byName
}

// contentType does not ask the system, whose own table may call a script plain text.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".json":
		return "application/manifest+json"
	case ".png":
		return "image/png"
	case ".svg":
		return "image/svg+xml"
	}
	return "application/octet-stream"
}

// pack reuses one packer, since each takes about a megabyte.
func pack(packer *gzip.Writer, content []byte) []byte {
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(content) // a buffer cannot fail
	_ = packer.Close()
	return packed.Bytes()
}

// Version is a fingerprint of all the assets. A page reloads itself when the server's is not its own.
func Version() string { return version() }

// URL is where an asset is served. It changes with the content.
func URL(name string) string { return "/static/" + Version() + "/" + name }

// Find returns an asset by the name that URL takes.
func Find(name string) (Asset, bool) {
	asset, found := assets()[name]
	return asset, found
}

// PageURLs lists the assets that a page can ask for.
func PageURLs() []string {
	var urls []string
	for _, name := range slices.Sorted(maps.Keys(assets())) {
		if !strings.HasPrefix(name, "worker/") {
			urls = append(urls, URL(name))
		}
	}
	return urls
}
