// Package scenarios asks a designer's questions of the engine, and gives the
// answers as numbers, sentences and charts.
//
// A [Duel], [Sweep], [Balance], [Tournament] or [Tactics] is one question, and
// its result is an [Answer].
//
// A [Study] is a plain struct that lists claims about a game. Each [Claim] has a
// [Measure], such as the [Score] of a fight, and a [Want], such as [Fair].
// [Verify] gives the verdicts, [Run] adds simulations and charts, and [Test]
// guards the claims under go test.
package scenarios
