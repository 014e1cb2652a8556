package e2e_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// engine is a browser that is driven through W3C WebDriver.
type engine struct {
	// programs must all be on PATH.
	programs []string
	// command starts the driver, and is given its port as a last argument.
	command      []string
	capabilities func() object
}

type object = map[string]any

var engines = map[string]engine{
	"WebKit": {
		programs:     []string{"xvfb-run", "WebKitWebDriver"},
		command:      []string{"xvfb-run", "-a", "WebKitWebDriver"},
		capabilities: func() object { return object{} },
	},
	"Firefox": {
		programs: []string{"geckodriver", "firefox-esr"},
		command:  []string{"geckodriver"},
		capabilities: func() object {
			binary, _ := exec.LookPath("firefox-esr")
			return object{"moz:firefoxOptions": object{"binary": binary, "args": []string{"-headless"}}}
		},
	},
}

// driven is a browser under a WebDriver. Its methods are those of phone.
type driven struct {
	t        *testing.T
	session  string
	lastTap  point
	tappedAt time.Time
}

func (e engine) start(t *testing.T) *driven {
	for _, program := range e.programs {
		if _, err := exec.LookPath(program); err != nil {
			apptest.Missing(t, "no "+program+" on PATH; .ci/run shows how to install it")
		}
	}
	port := freePort(t)
	driver := exec.Command(e.command[0], append(e.command[1:], "--port="+port)...)
	home := t.TempDir()
	driver.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "LANG=C.UTF-8")
	driver.Env = append(driver.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1") // with no GPU, that doubles its CPU time
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}             // so that the browser and its display end with it
	apptest.Must(t, driver.Start())
	t.Cleanup(func() { endGroup(driver) })

	d := &driven{t: t, session: "http://127.0.0.1:" + port}
	d.retry("the driver", func() error { return d.send(http.MethodGet, "/status", nil, nil) })
	var started struct{ SessionID string }
	apptest.Must(t, d.send(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": e.capabilities()}}, &started))
	d.session += "/session/" + started.SessionID
	t.Cleanup(func() { _ = d.send(http.MethodDelete, "", nil, nil) })
	return d
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	apptest.Must(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// endGroup gives the driver's processes a moment to stop writing in their folder, which is removed next.
func endGroup(driver *exec.Cmd) {
	group := -driver.Process.Pid
	_ = syscall.Kill(group, syscall.SIGTERM)
	_ = driver.Wait()
	for deadline := time.Now().Add(3 * time.Second); syscall.Kill(group, 0) == nil && time.Now().Before(deadline); {
		time.Sleep(50 * time.Millisecond)
	}
	_ = syscall.Kill(group, syscall.SIGKILL)
}

var driverClient = &http.Client{Timeout: 2 * time.Minute}

// send makes one WebDriver command, and reads its value into result unless that is nil.
func (d *driven) send(method, path string, parameters object, result any) error {
	var body io.Reader
	if parameters != nil {
		encoded, err := json.Marshal(parameters)
		apptest.Must(d.t, err)
		body = bytes.NewReader(encoded)
	}
	request, err := http.NewRequest(method, d.session+path, body)
	apptest.Must(d.t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := driverClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (d *driven) eval(script string, result any) error {
	return d.send(http.MethodPost, "/execute/sync", object{"script": "return " + script, "args": []any{}}, result)
}

func (d *driven) retry(what string, try func() error) {
	d.t.Helper()
	for began := time.Now(); ; pause(began) {
		err := try()
		if err == nil {
			return
		}
		if time.Since(began) > patience {
			var page string
			_ = d.eval("document.body.innerText", &page)
			d.t.Fatalf("waited in vain for %s: %v, on a page that says:\n%s", what, err, strings.Join(strings.Fields(page), " "))
		}
	}
}

// open also waits for the service worker, which takes a moment on a site's first page. If that page is left before
// then, WebKit 2.50 can leave the worker at "installing", and no later page gets one.
func (d *driven) open(address string) {
	d.t.Helper()
	apptest.Must(d.t, d.send(http.MethodPost, "/url", object{"url": address}, nil))
	d.retry("the service worker", func() error { return d.eval("navigator.serviceWorker.controller.state", nil) })
}

func (d *driven) says(selector, phrase string) {
	d.t.Helper()
	d.retry(selector+" to say "+phrase, func() error {
		var got string
		if err := d.eval(wordsOf(selector), &got); err != nil || !strings.Contains(got, phrase) {
			return fmt.Errorf("got %q (%w)", got, err)
		}
		return nil
	})
}

func (d *driven) shows(totals string) {
	d.t.Helper()
	d.says("[data-total]", totals)
}

// tap scrolls if it must.
func (d *driven) tap(selector string) {
	d.t.Helper()
	d.retry(selector+" to be tapped", func() error {
		var at point
		if err := d.eval(aimAt(selector), &at); err != nil {
			return err
		}
		if !at.isInReach() {
			return errors.Join(errors.New("it is out of reach"), d.eval(scrollTo(selector), nil))
		}
		d.tapAt(at)
		var missed bool
		if err := d.eval(tapMissed, &missed); err == nil && missed { // an error means that the page is being left
			return errors.New("it moved away")
		}
		return nil
	})
}

// tapAt leaves time enough that two taps never count as a double one.
func (d *driven) tapAt(at point) {
	d.t.Helper()
	if at.isNear(d.lastTap) {
		time.Sleep(time.Until(d.tappedAt.Add(betweenTaps)))
	}
	steps := []object{{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}
	apptest.Must(d.t, d.send(http.MethodPost, "/actions", object{"actions": []object{{"type": "pointer", "id": "finger", "actions": steps}}}, nil))
	d.lastTap, d.tappedAt = at, time.Now()
}

// typeIn types in a field, or picks the file of that name.
func (d *driven) typeIn(selector, text string) {
	d.t.Helper()
	var element map[string]string
	d.retry(selector, func() error {
		return d.send(http.MethodPost, "/element", object{"using": "css selector", "value": selector}, &element)
	})
	for _, id := range element { // its one key is a constant of the standard
		apptest.Must(d.t, d.send(http.MethodPost, "/element/"+id+"/value", object{"text": text}, nil))
	}
}

func (d *driven) play(round string) {
	d.t.Helper()
	for _, key := range keysOf(round) {
		d.tap(key)
	}
	d.tap("#save")
}
