package mode

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualNamesEveryControl(t *testing.T) {
	manual, err := os.ReadFile("../../docs/page.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range controlNames[NoControl+1:] {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("docs/page.md does not name %s", name)
		}
	}
}
