package slurm

import (
	"errors"
	"fmt"
	"strings"
)

// reserved are the options of sbatch that a batch sets itself, or that would keep
// sbatch from submitting a job and giving its id at once.
var reserved = []string{"array", "chdir", "error", "help", "output", "parsable", "quiet", "test-only", "usage", "version", "wait", "wrap"}

// CheckOption refuses what cannot be passed on to sbatch.
func CheckOption(option string) error {
	rest, isLong := strings.CutPrefix(option, "--")
	name, _, _ := strings.Cut(rest, "=")
	if !isLong || name == "" || strings.Contains(name, " ") {
		return errors.New("give one long option of sbatch, as in --sbatch=--mem=2G")
	}
	for _, taken := range reserved {
		if strings.HasPrefix(taken, name) { // sbatch takes abbreviations
			return fmt.Errorf("the jobs cannot be followed with sbatch's --%s: leave it out", taken)
		}
	}
	return nil
}
