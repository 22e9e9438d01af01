package plots_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/riposte-sim/riposte/plots"
)

func Example() {
	chart := plots.Bars{
		Title:    "Totals of 2d2",
		Subtitle: "Exact",
		X:        plots.Axis{Label: "Total"},
		Y:        plots.Axis{Label: "Chance", Unit: plots.Percent},
		Points:   []plots.Point{{X: 2, Y: 0.25}, {X: 3, Y: 0.5}, {X: 4, Y: 0.25}},
	}
	var file bytes.Buffer
	if _, err := plots.Write(&file, chart, plots.PNG); err != nil {
		log.Fatal(err)
	}
	image, err := png.DecodeConfig(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(image.Width, "by", image.Height)
	for _, row := range chart.Table().Rows {
		fmt.Println(row[0].Text, row[1].Text)
	}
	// Output:
	// 1600 by 1000
	// 2 25.00%
	// 3 50.00%
	// 4 25.00%
}
