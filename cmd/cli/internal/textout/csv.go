package textout

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/plots"
)

// CSV writes a table for a spreadsheet, with its numbers unrounded. Text that
// would be taken for a formula gets an apostrophe in front.
func CSV(t plots.Table) ([]byte, error) {
	number := regexp.MustCompile(`^[-+]\d+(\.\d+)?$`)
	text := func(s string) string {
		s = Line(s)
		if strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 && !number.MatchString(s) {
			return "'" + s
		}
		return s
	}
	records := make([][]string, 1, 1+len(t.Rows))
	for _, header := range t.Headers {
		records[0] = append(records[0], text(header))
	}
	for _, row := range t.Rows {
		record := make([]string, len(row))
		for i, entry := range row {
			if entry.IsNumber {
				record[i] = formatNumber(entry.Number)
			} else {
				record[i] = text(entry.Text)
			}
		}
		records = append(records, record)
	}
	var b bytes.Buffer
	err := csv.NewWriter(&b).WriteAll(records)
	return b.Bytes(), err
}

// formatNumber keeps exponents for what would otherwise be a row of zeros.
func formatNumber(x float64) string {
	if x != 0 && x > -1e-6 && x < 1e-6 {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
