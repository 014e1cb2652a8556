//go:build !phoneapp

package phoneapp

const version, gzipped, support = "", "", ""
