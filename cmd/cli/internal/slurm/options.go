package slurm

import (
	"errors"
	"fmt"
	"strings"
)

// reserved are the options of sbatch that a batch sets itself, or that would keep
// sbatch from submitting a job and printing its id at once.
var reserved = []string{"array", "chdir", "error", "help", "output", "parsable", "quiet", "test-only", "usage", "version", "wait", "wrap"}

// reservedVariables are the environment variables that sbatch(1) reads as reserved options.
const reservedVariables = "SBATCH_ARRAY_INX SBATCH_ERROR SBATCH_OUTPUT SBATCH_WAIT"

// CheckOption refuses what cannot be passed on to sbatch.
func CheckOption(option string) error {
	rest, isLong := strings.CutPrefix(option, "--")
	name, _, _ := strings.Cut(rest, "=")
	if !isLong || name == "" || strings.Contains(name, " ") {
		return errors.New("give one long option of sbatch, as in --sbatch=--mem=2G")
	}
	for _, taken := range reserved {
		switch {
		case !strings.HasPrefix(taken, name): // sbatch takes abbreviations
		case taken == "array":
			return errors.New("sbatch's --array is set by --shards: to limit how many run at once, use --throttle N")
		default:
			return fmt.Errorf("sbatch's --%s would keep this program from tracking the jobs: leave it out", taken)
		}
	}
	return nil
}
