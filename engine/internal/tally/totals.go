package tally

// A Figure is one of the totals that each member has over a whole fight.
type Figure uint8

// The figures.
const (
	Dealt  Figure = iota // hit points that foes lost in its actions
	Taken                // hit points that it lost
	PutOut               // foes that its actions took down without damage
	Figures
)

// Totals sums the totals of some fights.
type Totals struct {
	Fights  int64              `json:"fights"`
	Members [][Figures]Moments `json:"members,omitempty"`
	// Mark is a mark's last value where that was above 0, and then where below.
	Mark [2]Moments `json:"mark,omitzero"`
}

// Count adds one fight.
func (t *Totals) Count(members [][Figures]int64, mark int64) {
	t.Fights++
	t.grow(len(members))
	for who := range members {
		for figure, value := range members[who] {
			t.Members[who][figure].observe(value)
		}
	}
	t.Mark[0].observe(max(0, mark))
	t.Mark[1].observe(max(0, -mark))
}

// Add adds other fights to t.
func (t *Totals) Add(other *Totals) {
	t.Fights += other.Fights
	t.grow(len(other.Members))
	for who := range other.Members {
		for figure, m := range other.Members[who] {
			t.Members[who][figure].include(m)
		}
	}
	t.Mark[0].include(other.Mark[0])
	t.Mark[1].include(other.Mark[1])
}

func (t *Totals) grow(members int) {
	if more := members - len(t.Members); more > 0 {
		t.Members = append(t.Members, make([][Figures]Moments, more)...)
	}
}

func (m *Moments) observe(value int64) {
	m.Sum.add(Wide{0, uint64(value)})
	m.Squares.addProduct(value, value)
}

func (m *Moments) include(other Moments) {
	m.Sum.add(other.Sum)
	m.Squares.add(other.Squares)
}
