package typed

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, to keep start-up short.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
