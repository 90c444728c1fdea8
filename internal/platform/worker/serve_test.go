package worker

import (
	"strings"
	"testing"
)

func TestAGarbledJobFails(t *testing.T) {
	var last string
	answer("{", nil, nil, func(reply string) { last = reply })
	if !strings.Contains(last, `"Failed":true`) {
		t.Errorf("it was answered with %s", last)
	}
}
