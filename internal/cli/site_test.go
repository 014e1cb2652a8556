package cli

import (
	"strings"
	"testing"
)

func TestABaseURLsPathIsKeptOrRefused(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{
		"https://Example.org/":             "https://example.org",
		"https://Example.org/Kort/":        "https://example.org/Kort",
		"http://pi.local:8052/a-1/b_2.c~d": "http://pi.local:8052/a-1/b_2.c~d",
	} {
		s := &site{}
		if err := s.setBaseURL(given); err != nil || s.baseURL != want {
			t.Errorf("%s gives %s, %v", given, s.baseURL, err)
		}
	}
	for _, path := range []string{"/to ord", "/blåbær", "/a%20b", "/a%2Fb", "/%6Bort", "/a/../b", "/.", "//a", "/a//", "/a;b", `/a"b`, `/a\b`} {
		if err := new(site).setBaseURL("https://example.org" + path); err == nil || !strings.Contains(err.Error(), "each part of its path") {
			t.Errorf("%s gives %v", path, err)
		}
	}
}
