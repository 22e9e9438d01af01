package roster_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/roster"
)

func ExampleRead() {
	const sheet = `The gatehouse
Name;HP;AC;Shield;Weapon;Treasure
Orc;5;7;x;1-6;3 gp
Ogre;19;5;;1d10;
`
	r, err := roster.Read(strings.NewReader(sheet), bx.System())
	if err != nil {
		log.Fatal(err)
	}
	for _, entrant := range r.Entrants {
		fmt.Println(entrant)
	}
	fmt.Println(r.Warnings[0])
	// Output:
	// name=Orc hp=5 ac=7 shield weapon=1d6
	// name=Ogre hp=19 ac=5 weapon=1d10
	// column F is ignored: "Treasure" is not a key of bx
}
