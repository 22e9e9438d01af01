package keys

import "strings"

// maskMarkdown returns text with a dash for each "|" of a Markdown table and each
// "=" that underlines a heading, since those neither part members nor begin keys.
func maskMarkdown(text string) string {
	lines := strings.Split(text, "\n")
	inTable := func(i int) bool {
		return i >= 0 && i < len(lines) && strings.Contains(lines[i], "|") && !strings.Contains(lines[i], "=")
	}
	for i, line := range lines {
		if strings.Contains(line, "===") && strings.Trim(line, "=> \t\r") == "" {
			lines[i] = strings.ReplaceAll(line, "=", "-")
		}
		// A table is known by the rule under its heads.
		if !inTable(i) || !inTable(i-1) || !strings.Contains(line, "-") || strings.Trim(line, "|-:> \t\r") != "" {
			continue
		}
		for row := i - 1; inTable(row); row++ {
			lines[row] = strings.ReplaceAll(lines[row], "|", "-")
		}
	}
	return strings.Join(lines, "\n")
}
