package tokens

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachLanguageIsCutIntoItsWords(t *testing.T) {
	for _, test := range [][3]string{
		{"a.cpp", "#include <stack>\r\nint n = 1'000; // it's\n/* a\nb */ s<'\\''", "s#1 kinclude1 l<stack>1 kint2 nn2 s=2 d1'0002 s;2 c// it's2 c/* a\nb */3 ns4 s<4 l'\\''4"},
		{"A.java", `final String ş = "a//b`, `kfinal1 nString1 nş1 s=1 l"a//b1`},
		{"a.PY", "def f(): # x\n  '''a\n\"'''//2.5", "kdef1 nf1 s(1 s)1 s:1 c# x1 l'''a\n\"'''2 s/3 s/3 d2.53"},
	} {
		var got []string
		for token := range Of(test[0], test[1]) {
			got = append(got, fmt.Sprintf("%c%s%d", "snkdlc"[token.Kind], token.Text, token.Line))
		}
		if strings.Join(got, " ") != test[2] {
			t.Errorf("%q", got)
		}
	}
}

func FuzzOf(f *testing.F) {
	f.Add("a.c", "#include <a\n\"\\")
	f.Add("a.py", "'''\xff")
	f.Fuzz(func(t *testing.T, name, text string) {
		end := 0
		for token := range Of(name, text) {
			isSkipped := strings.TrimSpace(strings.ReplaceAll(text[end:token.Offset], "\uFEFF", "")) != ""
			if isSkipped || token.Text == "" || token.Line != 1+strings.Count(text[:token.Offset], "\n") {
				t.Fatalf("%+v", token)
			}
			end = token.Offset + len(token.Text)
		}
	})
}
