package autohttps

import (
	"net/http"
	"testing"
)

func TestTheReasonForARefusalIsFound(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{429, `{"type":"urn:ietf:params:acme:error:rateLimited","detail":"too many"}`, "too many"},
		{400, `{"type":"urn:ietf:params:acme:error:badNonce","detail":"stale"}`, ""},
		{502, `<html>`, "Bad Gateway"},
		{200, `{"status":"invalid","error":{"detail":"CAA forbids it"}}`, "CAA forbids it"},
		{200, `{"challenges":[{"type":"dns-01"},{"type":"http-01","error":{"detail":"timeout"}}]}`, "http-01: timeout"},
		{200, `-----BEGIN CERTIFICATE-----`, ""},
	} {
		response := &http.Response{StatusCode: tc.status, Status: http.StatusText(tc.status)}
		if got := refusal(response, []byte(tc.body)); got != tc.want {
			t.Errorf("%d %s: got %q", tc.status, tc.body, got)
		}
	}
}
