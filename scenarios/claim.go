package scenarios

// A Claim is a statement that fights can prove or refute.
type Claim struct {
	ID   string // like a study's name, and unique in it; a number if empty
	Kind Kind   // BalanceClaim if empty
	Says string // the claim in words

	// A claim has either one Measure, or Cases that must all be as wanted.
	Measure Measure
	Cases   []Case
	Over    string // the range of fights that it is tried on, in words
	Want    Want

	// Recorded is the verdict that the study expects; Holds if empty.
	Recorded Verdict
}

// A Case is one of the fights that a claim ranges over.
type Case struct {
	Name    string
	Measure Measure
}

// A Kind says where a claim comes from.
type Kind string

// The kinds of claim.
const (
	TableClaim   Kind = "table"   // a cell of a printed table
	ProseClaim   Kind = "prose"   // a figure or rule in running text
	BalanceClaim Kind = "balance" // a judgement of what is stronger
)

// A PrintedTable is a table as a text prints it. Each cell is a claim.
type PrintedTable struct {
	ID      string // starts the ID of each cell's claim
	Title   string
	Rows    []string
	Columns []string
	// Printed has a line for each row, with spaces between its figures. All
	// are read to as many decimals as the longest has.
	Printed string
	Measure func(row, column int) Measure
	// Recorded gives the verdict that the study expects; Holds if nil.
	Recorded func(row, column int) Verdict
}
