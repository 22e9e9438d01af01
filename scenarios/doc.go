// Package scenarios judges claims about a game. For a single question, such as
// who wins a duel, see package [ask].
//
// A [Study] is a plain struct that lists claims about a game. Each [Claim] has a
// [Measure], such as the [Score] of a fight, and a [Want], such as [Fair].
// [Verify] gives the verdicts, [Run] adds simulations and charts, and [Test]
// guards the claims under go test.
package scenarios
