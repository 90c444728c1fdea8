package version

import (
	"runtime/debug"
	"testing"
)

func TestName(t *testing.T) {
	commit := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"},
			{Key: "vcs.time", Value: "2027-01-31T09:30:00Z"},
			{Key: "vcs.modified", Value: modified},
		}
	}
	for _, test := range []struct {
		module   string
		settings []debug.BuildSetting
		want     string
	}{
		{"v1.2.0", commit("false"), "v1.2.0"},
		{"v1.2.0+dirty", commit("true"), "v1.2.0-dirty"},
		{"v0.0.0-20270131093000-0123456789ab", commit("false"), "2027-01-31-0123456"},
		{"v1.2.1-0.20270131093000-0123456789ab+dirty", commit("true"), "2027-01-31-0123456-dirty"},
		{"(devel)", commit("false"), "2027-01-31-0123456"},
		{"(devel)", nil, ""},
	} {
		got, ok := name(&debug.BuildInfo{Main: debug.Module{Version: test.module}, Settings: test.settings})
		if got != test.want || ok != (test.want != "") {
			t.Errorf("%s: got %q, %t; want %q", test.module, got, ok, test.want)
		}
	}
}
