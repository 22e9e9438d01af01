// Package keys is the text side of a rule system. A [Spec] describes each key
// once, bound to a field of the system's plain structs. From that come the
// reading of typed text and rosters, help, errors, the workbench's controls,
// sweeps, and the way back from a struct to a command.
//
// A rule system fills in a Spec, and gives callers its [System]. Callers read
// text into a [Duel], which is a matchup for the engine.
package keys
