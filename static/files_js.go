package static

import "embed"

// files is empty in the phone's app, since the service worker has the assets in its cache.
var files embed.FS

// fingerprint is set by internal/offline/phoneapp/pack, to the version of the server's assets.
var fingerprint string

func version() string { return fingerprint }
