package cli

import (
	"errors"

	"github.com/riposte-sim/riposte/scenarios"
)

func answerReport(scenarios.Answer, string) ([]byte, error) {
	return nil, errors.New("reports are not written yet")
}

func studiesReport(*scenarios.Results, string) ([]byte, error) {
	return nil, errors.New("reports are not written yet")
}
