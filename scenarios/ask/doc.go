// Package ask puts a designer's questions to the engine, and returns the answers
// as numbers, sentences and charts.
//
// A question is a plain struct, such as a [Duel], [Sweep], [Balance], [Tournament]
// or [Tactics]. Its Run method returns an [Answer].
package ask
