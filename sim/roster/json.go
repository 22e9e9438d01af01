package roster

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim/internal/typed"
	"github.com/riposte-sim/riposte/sim/keys"
)

// opensJSON matches an object or a list of them, and not a title such as "[Draft] Foes".
// It looks past a comment, so that the error is about that line.
var opensJSON = typed.Pattern(`^\s*(//.*\s*)*(\[\s*)?\{\s*["}]|^\s*\[\s*\]\s*$`)

// cutRecords returns the objects of a JSON file: one, a list, or one after another.
func cutRecords(text string) ([]json.RawMessage, error) {
	var records []json.RawMessage
	for d := json.NewDecoder(strings.NewReader(text)); strings.TrimSpace(text[d.InputOffset():]) != ""; {
		var value json.RawMessage
		err := d.Decode(&value)
		list := []json.RawMessage{value}
		if err == nil && value[0] == '[' {
			list = nil
			err = json.Unmarshal(value, &list)
		}
		if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+strings.Count(text[:min(int(bad.Offset), len(text))], "\n"), err)
		}
		if err != nil {
			return nil, fmt.Errorf("the JSON is cut short: %w", err)
		}
		records = append(records, list...)
	}
	return records, nil
}

// readJSON reads a file of records, in the form that the system takes. Messages count them as rows.
func readJSON(text string, system *keys.System, skip bool) (*Roster, error) {
	records, err := cutRecords(text)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, errors.New("nobody is listed: the JSON list is empty")
	}
	if _, err := system.PasteJSON(records[0]); errors.Is(err, keys.ErrNotPasted) {
		return nil, fmt.Errorf("%s reads no JSON: give a table, with its keys as column heads", system.Name())
	}
	r := new(Roster)
	return r.fill(len(records), skip, func(i int) (int, error) {
		side, err := system.PasteJSON(records[i])
		if err == nil {
			err = side.Check()
		}
		if err == nil {
			r.Entrants = append(r.Entrants, side)
			return i + 1, nil
		}
		var named struct{ Name string }
		if json.Unmarshal(records[i], &named) == nil && named.Name != "" {
			return i + 1, fmt.Errorf("row %d, %s: %w", i+1, cite(named.Name), err)
		}
		return i + 1, fmt.Errorf("row %d: %w", i+1, err)
	})
}
