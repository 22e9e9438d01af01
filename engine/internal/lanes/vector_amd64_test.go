package lanes

import (
	"os"
	"regexp"
	"testing"
)

// Short of registers, avo takes those of AVX-512 without a word. The kernel would
// then pass every test on a processor that has them, and crash on the others.
func TestAVX2KeepsToItsRegisters(t *testing.T) {
	assembly, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if register := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b|\b[ZK]\d+\b|AVX512`).Find(assembly); register != nil {
		t.Errorf("the AVX2 kernel uses %s", register)
	}
}
