package table

import (
	"net/url"
	"strings"

	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	"amerikaner/views/text"
)

func switchLanguage(r web.VisitorRequest) error {
	r.App.RememberLanguage(r, text.ForBrowser(r.Form().Get("lang")))
	if back := r.Form().Get("back"); isOwnPath(back) {
		return r.SeeOther(back)
	}
	return r.SeeOther(paths.Home)
}

// isOwnPath reports whether an address stays on this site. A browser reads "//host" and "/\host" as another one.
func isOwnPath(address string) bool {
	_, err := url.Parse(address)
	return err == nil && strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//") && !strings.Contains(address, `\`)
}
