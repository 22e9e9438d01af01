package scenarios

import (
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/dice"
)

// About is [ask.About].
//
// Deprecated: Use [ask.About].
type About = ask.About

// Alternative is [ask.Alternative].
//
// Deprecated: Use [ask.Alternative].
type Alternative = ask.Alternative

// Answer is [ask.Answer].
//
// Deprecated: Use [ask.Answer].
type Answer = ask.Answer

// Axis is [ask.Axis].
//
// Deprecated: Use [ask.Axis].
type Axis = ask.Axis

// Balance is [ask.Balance].
//
// Deprecated: Use [ask.Balance].
type Balance = ask.Balance

// BalanceResult is [ask.BalanceResult].
//
// Deprecated: Use [ask.BalanceResult].
type BalanceResult = ask.BalanceResult

// Crossing is [ask.Crossing].
//
// Deprecated: Use [ask.Crossing].
type Crossing = ask.Crossing

// DiceResult is [ask.DiceResult].
//
// Deprecated: Use [ask.DiceResult].
type DiceResult = ask.DiceResult

// DiceTotal is [ask.DiceTotal].
//
// Deprecated: Use [ask.DiceTotal].
type DiceTotal = ask.DiceTotal

// Duel is [ask.Duel].
//
// Deprecated: Use [ask.Duel].
type Duel = ask.Duel

// DuelResult is [ask.DuelResult].
//
// Deprecated: Use [ask.DuelResult].
type DuelResult = ask.DuelResult

// Neighbor is [ask.Neighbor].
//
// Deprecated: Use [ask.Neighbor].
type Neighbor = ask.Neighbor

// Settled is [ask.Settled].
//
// Deprecated: Use [ask.Settled].
type Settled = ask.Settled

// Sheet is [ask.Sheet].
//
// Deprecated: Use [ask.Sheet].
type Sheet = ask.Sheet

// Standing is [ask.Standing].
//
// Deprecated: Use [ask.Standing].
type Standing = ask.Standing

// Sweep is [ask.Sweep].
//
// Deprecated: Use [ask.Sweep].
type Sweep = ask.Sweep

// SweepCell is [ask.SweepCell].
//
// Deprecated: Use [ask.SweepCell].
type SweepCell = ask.SweepCell

// SweepResult is [ask.SweepResult].
//
// Deprecated: Use [ask.SweepResult].
type SweepResult = ask.SweepResult

// Tactics is [ask.Tactics].
//
// Deprecated: Use [ask.Tactics].
type Tactics = ask.Tactics

// TacticsResult is [ask.TacticsResult].
//
// Deprecated: Use [ask.TacticsResult].
type TacticsResult = ask.TacticsResult

// Tournament is [ask.Tournament].
//
// Deprecated: Use [ask.Tournament].
type Tournament = ask.Tournament

// TournamentResult is [ask.TournamentResult].
//
// Deprecated: Use [ask.TournamentResult].
type TournamentResult = ask.TournamentResult

// MaxCells is [ask.MaxCells].
//
// Deprecated: Use [ask.MaxCells].
const MaxCells = ask.MaxCells

// MaxChartAxes is [ask.MaxChartAxes].
//
// Deprecated: Use [ask.MaxChartAxes].
const MaxChartAxes = ask.MaxChartAxes

// MaxEntrants is [ask.MaxEntrants].
//
// Deprecated: Use [ask.MaxEntrants].
const MaxEntrants = ask.MaxEntrants

// Dice calls [ask.Dice].
//
// Deprecated: Use [ask.Dice].
func Dice(e dice.Expr) (*ask.DiceResult, error) { return ask.Dice(e) }
