#!/bin/sh
# Compares the benchmarks of two commits with benchstat.
#
# Usage: bench/compare.sh OLD [NEW [PATTERN]]
#
# NEW is HEAD unless given, and PATTERN picks benchmarks as for go test -bench.
# COUNT (default 6) is the number of runs of each; the two commits take turns, so
# that a change in load falls on both. Read the table: a regression still exits 0.
set -eu

if [ $# -lt 1 ] || [ $# -gt 3 ]; then
	echo "usage: $0 OLD [NEW [PATTERN]]" >&2
	exit 2
fi
pattern=${3:-'^Benchmark(Tables|Dice|Exact|Compile)$'}
benchstat=golang.org/x/perf/cmd/benchstat@v0.0.0-20260929162123-406019bb8b68

cd "$(git rev-parse --show-toplevel)"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

build() {
	commit=$(git rev-parse --verify --quiet "$2^{commit}") || {
		echo "$0: $2 is not a commit" >&2
		exit 2
	}
	mkdir "$work/$1"
	git archive "$commit" | tar -x -C "$work/$1"
	go test -C "$work/$1/bench" -c -o bench.test
}
build old "$1"
build new "${2:-HEAD}"

run=1
while [ "$run" -le "${COUNT:-6}" ]; do
	echo "run $run of ${COUNT:-6}" >&2
	for side in old new; do
		(cd "$work/$side/bench" && ./bench.test -test.run '^$' -test.bench "$pattern" -test.benchtime 300ms) >>"$work/$side.txt" || {
			tail "$work/$side.txt" >&2
			exit 1
		}
	done
	run=$((run + 1))
done
go run "$benchstat" "old=$work/old.txt" "new=$work/new.txt"
