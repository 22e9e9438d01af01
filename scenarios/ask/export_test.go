package ask

import "github.com/riposte-sim/riposte/engine"

// The halves of Run, so that tests can give a question results of any shape.

func (q Sweep) Jobs(s engine.Settings) ([]engine.Job, error) { return q.jobs(s) }

func (q Tournament) Jobs(s engine.Settings) ([]engine.Job, error) { return q.jobs(s) }

func (q Sweep) Answer(r []engine.Result) (*SweepResult, error) { return q.answer(r) }

func (q Balance) Answer(r []engine.Result) (*BalanceResult, error) { return q.answer(r) }

func (q Tournament) Answer(r []engine.Result) (*TournamentResult, error) { return q.answer(r) }
