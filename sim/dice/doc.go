// Package dice reads, rolls and works out the odds of dice expressions.
//
// Notation takes any letter case, spaces between its parts, and typographic
// signs:
//
//	2d6+1d4-1           sums and differences of dice and numbers
//	d%, 01-00           1d100
//	d66                 tens and units on two d6; 1d66 has 66 sides
//	4dF, d{0,0,1,3}     Fudge dice; a die with these faces
//	1d6x10, 1d6*10      a multiple; brackets group, as in (1d6+1)x10
//	8d6/2               divided, rounding down
//	2d6ro<=2, 1d6rr1    reroll such a die once; or until it is not one
//	2d6min3             a die below 3 counts as 3
//	1d6!, 1d6!>=5       on its highest face, or on these, a die is rolled again, and adds
//	4d6kh3, 2d20kl1     keep the highest or lowest
//	4d6dl1, 4d12dh1kh2  drop the lowest or highest, in the order written
//	6d10>=8             how many dice show 8 or more
//	2-8                 an old-school range, here 2d4
//	best(1d8,1d4+1)     the highest of several rolls, also max; worst or min takes the lowest
//	wild(4D+2)          a D6 [Code] under [WildAdd]; wild-drop is [WildDrop]
//
// Modifiers apply, and are written, in the order ro or rr, min, !, keep or drop,
// count. [Warnings] names the spellings that other dice rollers read differently.
//
// Each modifier is also a method of [Expr]. A method builds a new Expr, so call
// it when a fight is declared, and not in a step.
//
// An expression may have 1,000 characters, 100 terms and 1,000 dice of up to
// 10,000 sides, with 100 dice in a code or in a pool to keep from. Faces stay
// within 10,000 of 0, and numbers and totals within a million. A die may be
// rerolled on up to 99 faces in 100, and explode on about 96 in 100. One whose
// distribution would take over 100 million steps is refused too, so that any
// [Expr] returns its odds quickly.
package dice
