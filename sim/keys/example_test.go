package keys_test

import (
	"fmt"
	"log"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Boxer lands every punch.
type Boxer struct {
	Name  string
	HP    dice.Expr
	Power int
}

// A Bout is two boxers, who punch in turn.
type Bout struct{ A, B Boxer }

var boxing = keys.Spec[Boxer, struct{}]{
	Name: "boxing",
	Keys: []keys.Key[Boxer]{
		keys.Name(func(b *Boxer) *string { return &b.Name }),
		keys.Dice("hp", "hit points", func(b *Boxer) *dice.Expr { return &b.HP }).Required(),
		keys.Number("power", "added to each punch", 0, 9, func(b *Boxer) *int { return &b.Power }),
	},
	Duel: Bout{},
	HP:   func(b Boxer) dice.Expr { return b.HP },
}

func (b Bout) Fight() (*sim.Fight, error) {
	return boxing.Fight([]Boxer{b.A}, []Boxer{b.B}, struct{}{}, declare)
}

func declare(f *sim.Fight, boxers []Boxer, _ struct{}, _ *sim.House[Boxer]) error {
	for i, boxer := range boxers {
		me, punch := sim.Who(i), dice.D(1, 4).Plus(boxer.Power)
		f.EachRound(f.Action(me, "punches", func(t sim.Table) {
			t.Hurt(t.Target(me, sim.First), t.Roll("damage", punch).Total())
		}))
	}
	return nil
}

func Example() {
	system := boxing.System()
	duel, err := system.Parse(`Name="Big Al", HP=2d6 + 1`, "hp=9 power=+2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(duel)

	duel, err = duel.With("both.power", "3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", duel.Matchup())

	_, err = system.Parse("hp=9", "hp=9 powre=1")
	fmt.Println(err)
	// Output:
	// boxing: name="Big Al" hp=2d6+1 against hp=9 power=2
	// {A:{Name:Big Al HP:2d6+1 Power:3} B:{Name: HP:9 Power:3}}
	// side B: unknown key "powre": did you mean power?
}
