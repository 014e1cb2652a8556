package autohttps_test

import (
	"strings"
	"testing"

	"amerikaner/internal/autohttps"
)

func TestANameIsTakenAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"kort.example.org":              "kort.example.org",
		"Kort.Example.ORG":              "kort.example.org",
		"HTTPS://kort.example.org/":     "kort.example.org",
		"http://kort.example.org":       "kort.example.org",
		"kort.example.org.":             "kort.example.org",
		"https://kort.example.org:443/": "kort.example.org",
		"BLÅBÆR.example":                "xn--blbr-roah.example",
		"xn--blbr-roah.example":         "xn--blbr-roah.example",
	} {
		if got, err := autohttps.ParseName(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestAWrongNameIsToldWhy(t *testing.T) {
	for typed, want := range map[string]string{
		"192.0.2.1":              "not an IP address",
		"http://192.0.2.1:8052/": "not an IP address",
		"2001:db8::1":            "not an IP address",
		"[2001:db8::1]":          "not an IP address",
		"localhost":              "needs a full name",
		"*.example.org":          "no wildcard",
		"a.example,b.example":    "one name",
		"example.org/kort":       "no path",
		"kort.example.org:8443":  "goes in --addr",
		"kort..example.org":      "not a domain name",
		"kort_spill.example.org": "not a domain name",
		"anne@example.org":       "not a domain name",
		"":                       "not a domain name",
	} {
		if got, err := autohttps.ParseName(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}
