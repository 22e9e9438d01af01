// Package bench holds Riposte's benchmarks, and exports nothing:
//
//	go test -run '^$' -bench . ./bench
//
// Beside it, command ratios times the product against hand-written baselines,
// command chisquare tests a billion fights against the exact odds, and compare.sh
// compares two commits. See docs/performance.md.
package bench
