package printed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An Axis says what a table's rows, or its columns, vary.
type Axis struct {
	Path   string   // such as "b.ac"; empty if there is one row or column, which varies nothing
	Values []string // in order; nil if the heads are the values

	// Takes reports whether a text is a value of the key.
	Takes func(value string) bool
	// Names reports whether some words name the key, or else some other key.
	Names func(words string) (this, other bool)
}

var (
	// labelled is a value between words, as in "AC 5", "THAC0: 19", "3rd level" and "AC 5 [14]".
	labelled = regexp.MustCompile(`^(?:(\pL[\pL. ]*0)[ :=]+|(\pL[\pL. ]*?)[ :=]*)??([-+]?\d+(?:[dD]\d*(?:[-+]\d+)?)?|[dD]\d+)(?:[.,]0+|st|nd|rd|th)?(?: (\pL[\pL ]*))?(?: ?[(\[].*[)\]])?[:*]?$`)
	// bracketed is the value in "Plate (AC 3)".
	bracketed = regexp.MustCompile(`^.*\((\pL.*\d)\)$`)
)

// value returns the value that a head stands for, and any words beside it that
// are not known to name the key.
func (a Axis) value(head string) (value, words string, err error) {
	if a.Path == "" {
		return "", "", errors.New("nothing is varied")
	}
	if inner := bracketed.FindStringSubmatch(head); inner != nil {
		if value, words, err := a.value(inner[1]); err == nil && words == "" {
			return value, "", nil
		}
	}
	if n, ok := readNumeral(head); ok && strings.ContainsAny(head, "eE") { // a spreadsheet's 1.9E+01
		if x, err := strconv.ParseFloat(n.withPoint, 64); err == nil {
			head = strconv.FormatFloat(x, 'f', -1, 64)
		}
	}
	m := labelled.FindStringSubmatch(head)
	if m != nil && a.Takes(m[3]) {
		if words = strings.TrimSpace(m[1] + m[2] + " " + m[4]); words == "" {
			return m[3], "", nil
		}
		switch this, other := a.Names(words); {
		case this:
			return m[3], "", nil
		case other:
			return "", "", fmt.Errorf("the head %s is of another key than %s: are the rows and columns the right way round?", cite(head), a.Path)
		}
	}
	switch {
	case head == "":
		return "", "", errors.New("the head is empty")
	case a.Takes(head):
		return head, "", nil
	case words != "" && !strings.HasPrefix(head, words+m[3]): // "THAC0" is one word
		return m[3], strings.ToLower(words), nil
	}
	return "", "", fmt.Errorf("the head %s is not a value of %s", cite(head), a.Path)
}

func (a Axis) isHead(cell string) bool {
	_, _, err := a.value(cell)
	return err == nil
}

// firstHead returns the index of the first cell that is a head like the last, or -1.
func (a Axis) firstHead(cells []string) int {
	first, like := -1, ""
	for i, cell := range slices.Backward(cells) {
		if _, words, err := a.value(cell); err == nil && (first < 0 || words == like || i > 0) {
			first, like = i, words
		}
	}
	return first
}

// A head is the text that names a row or column, and where it is.
type head struct{ text, place string }

// readHeads returns the values of an axis, and the labels that the table gives
// to any that were listed.
func (r *reader) readHeads(a Axis, heads []head) (Heads, error) {
	h := Heads{Values: a.Values, Labels: make([]string, len(heads))}
	if a.Values != nil {
		moved := 0
		for i, head := range heads {
			value, _, err := a.value(head.text)
			if err != nil || value != a.Values[i] {
				h.Labels[i] = head.text
			}
			if err == nil && value != a.Values[i] && slices.Contains(a.Values, value) {
				moved++
			}
		}
		if 2*moved > len(heads) {
			r.warn("the values that are listed for %s are used, though the table's heads have them in other places", a.Path)
		}
		return h, nil
	}
	_, common, _ := a.value(heads[0].text)
	for _, head := range heads {
		value, words, err := a.value(head.text)
		if err == nil && words != common { // "Plate +1" among "Mail +2" is a label
			err = fmt.Errorf("the heads %s and %s are not alike", cite(heads[0].text), cite(head.text))
		}
		if err != nil {
			return h, a.badHead(head.place, err)
		}
		h.Values = append(h.Values, value)
	}
	if common != "" {
		r.warn("the head %s is read as %s=%s, and the others likewise", cite(heads[0].text), a.Path, h.Values[0])
	}
	return h, nil
}

func (a Axis) badHead(place string, err error) error {
	return fmt.Errorf("%s: %w (if the heads are labels, list the values in order, as in %s=1,2,3)", place, err, a.Path)
}
