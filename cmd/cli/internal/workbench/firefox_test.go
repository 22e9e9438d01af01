package workbench

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// firefoxPrefs take any free port, keep Firefox off the network, and spare it
// optimising an engine that each case uses for a second.
const firefoxPrefs = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("javascript.options.wasm_optimizingjit", false);
`

// A marionette drives Firefox by its own protocol, which is WebDriver's commands
// as JSON over TCP, each after its length and a colon.
type marionette struct {
	conn    net.Conn
	replies *bufio.Reader
}

type object = map[string]any

// firefox is the one Firefox that all tests share. It has one tab, so cases
// cannot be parallel.
var firefox shared[*marionette]

func findFirefox(t *testing.T) string {
	t.Helper()
	return findBrowser(t, "firefox-esr", "firefox")
}

func openFirefoxTab(t *testing.T) *marionette {
	t.Helper()
	path := findFirefox(t)
	return firefox.get(t, func() (*marionette, error) { return startFirefox(path) })
}

func startFirefox(path string) (*marionette, error) {
	profile, err := tempDir()
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs), 0o666); err != nil {
		return nil, err
	}
	cmd := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(cmd.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1400", "MOZ_HEADLESS_HEIGHT=1000")
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	atExit(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	for deadline := time.Now().Add(forever); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			return connectMarionette(net.JoinHostPort("127.0.0.1", strings.TrimSpace(string(port))))
		}
	}
	return nil, errors.New("no port was opened by Firefox")
}

func connectMarionette(addr string) (*marionette, error) {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	m := &marionette{conn, bufio.NewReader(conn)}
	if err := m.read(new(object)); err != nil { // its greeting
		return nil, err
	}
	_, err = m.call("WebDriver:NewSession", object{})
	return m, err
}

func (m *marionette) read(into any) error {
	if err := m.conn.SetReadDeadline(time.Now().Add(forever)); err != nil {
		return err
	}
	var size int
	if _, err := fmt.Fscanf(m.replies, "%d:", &size); err != nil {
		return err
	}
	message := make([]byte, size)
	if _, err := io.ReadFull(m.replies, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

func (m *marionette) call(command string, params object) (result object, err error) {
	request, err := json.Marshal([]any{0, 1, command, params})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var failure object
	if err := m.read(&[]any{nil, nil, &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %s", command, failure["message"])
	}
	return result, nil
}

// evaluate uses "with" to give a script the page's Date and the like, not its sandbox's.
func (m *marionette) evaluate(script string) (string, error) {
	result, err := m.call("WebDriver:ExecuteScript", object{"script": "with (window) return " + script, "args": []any{}})
	text, _ := result["value"].(string)
	return text, err
}

// webDriverKeys turns chromedp's codes for keys into WebDriver's.
var webDriverKeys = strings.NewReplacer(
	kb.Backspace, "\ue003", kb.Tab, "\ue004", kb.Enter, "\ue006", "\n", "\ue006", kb.Escape, "\ue00c", kb.End, "\ue010", kb.Home, "\ue011",
	kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015", kb.Delete, "\ue017")

func keyActions(keys string) object {
	presses := []object{}
	for _, key := range webDriverKeys.Replace(keys) {
		presses = append(presses, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return object{"actions": []object{{"type": "key", "id": "keyboard", "actions": presses}}}
}
