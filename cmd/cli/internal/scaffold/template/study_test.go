package main

import (
	"testing"

	"github.com/riposte-sim/riposte/scenarios"
)

func TestBalance(t *testing.T) { scenarios.Test(t, study()) }
