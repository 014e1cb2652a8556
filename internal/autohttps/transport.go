package autohttps

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"
)

// maxAnswer is the most that the acme package takes for a certificate chain, the largest answer there is.
const maxAnswer = 5 << 20

// loggedTransport logs what goes wrong with the authority. Nothing else can: autocert turns every failed
// challenge into "no viable challenge type found", waits out a rate limit in silence, and drops a failed renewal.
type loggedTransport struct {
	log *slog.Logger

	mu     sync.Mutex
	logged map[string]time.Time
}

func newLoggedTransport(log *slog.Logger) *loggedTransport {
	return &loggedTransport{log: log, logged: map[string]time.Time{}}
}

func (t *loggedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		t.warn("could not reach the certificate authority", err.Error())
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	_ = response.Body.Close()
	if err != nil {
		t.warn("could not reach the certificate authority", err.Error())
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	if cause := refusal(response, body); cause != "" {
		t.warn("the certificate authority refused", cause)
	}
	return response, nil
}

// warn leaves out what it has just said, since autocert reads a failed challenge more than once.
func (t *loggedTransport) warn(message, cause string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.logged, func(_ string, at time.Time) bool { return time.Since(at) > time.Minute })
	if _, said := t.logged[cause]; !said {
		t.logged[cause] = time.Now()
		t.log.Warn(message, "cause", cause)
	}
}

// problem is an error as RFC 8555 writes it.
type problem struct{ Type, Detail string }

// refusal is the reason that an answer gives for saying no, or else empty.
func refusal(response *http.Response, body []byte) string {
	var answer struct {
		problem            // of the request
		Error      problem // of an order
		Challenges []struct {
			Type  string
			Error problem
		}
	}
	_ = json.Unmarshal(body, &answer) // a certificate or a proxy's error page is not JSON
	if response.StatusCode >= http.StatusBadRequest {
		if strings.HasSuffix(answer.Type, ":badNonce") { // routine, and sent again at once
			return ""
		}
		return cmp.Or(answer.Detail, response.Status)
	}
	for _, challenge := range answer.Challenges {
		if challenge.Error.Detail != "" {
			return challenge.Type + ": " + challenge.Error.Detail
		}
	}
	return answer.Error.Detail
}
