// Package dice reads, rolls and works out the odds of dice expressions.
//
// Notation takes any letter case, spaces between its parts, and typographic
// signs:
//
//	2d6+1d4-1        sums and differences of dice and numbers
//	d%               1d100
//	1d6x10, 1d6*10   a multiple; brackets group, as in (1d6+1)x10
//	4d6kh3, 2d20kl1  keep the highest or lowest
//	1d6!             on its highest face a die is rolled again, and adds
//	2-8              an old-school range, here 2d4
//	best(1d8,1d4+1)  the highest of several rolls; worst takes the lowest
//	wild(4D+2)       a D6 [Code] under [WildAdd]; wild-drop is [WildDrop]
//
// An expression may have 1,000 characters, 100 terms and 1,000 dice of up to
// 10,000 sides, with 100 dice in a code or in a pool to keep from. Numbers and
// totals stay within a million of 0. One whose distribution would take over 100
// million steps is refused too, so that any [Expr] gives its odds quickly.
package dice
