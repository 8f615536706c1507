package report

import (
	"slices"
	"strings"
	"testing"

	"maze/internal/course/results"
)

// alikeClass has two students with one file each, who share one passage.
func alikeClass(a, b results.File, spanA, spanB [2]int) results.Class {
	class := classOf(&results.Result{Sources: []results.File{a}}, nil, &results.Result{Sources: []results.File{b}})
	passage := results.Passage{
		A: results.Span{File: a.Name, First: spanA[0], Last: spanA[1]},
		B: results.Span{File: b.Name, First: spanB[0], Last: spanB[1]},
	}
	class.Similar = []results.Pair{{A: 0, B: 2, Share: 0.876, Passages: []results.Passage{passage}}}
	return class
}

func similarPageOf(t *testing.T, class results.Class) string {
	t.Helper()
	var page strings.Builder
	must(t, writeSimilarPage(&page, class))
	return page.String()
}

func TestTheLikenessPageLightsAPassageOnBothSidesAndLinksIt(t *testing.T) {
	a := results.File{Name: "a.cpp", Text: "far;\ntwo;\nthree;\nreturn four;\nfive;\n"}
	b := results.File{Name: "b.py", Text: "one\ntwo\n"}
	page := similarPageOf(t, alikeClass(a, b, [2]int{4, 4}, [2]int{1, 1}))
	wantAll(t, page, "For the grader alone", "no proof", "Student A", "Student C", "87% alike",
		`<span data-n="3">three;</span><span class="lit" data-n="4"><i class="keyword">return</i> four;</span><span data-n="5">`,
		`<span class="lit" data-n="1">one</span><span data-n="2">two</span>`,
		`href="#pair-1"`, `id="pair-1"`, `id="pair-1-1"`,
		`<a href="#pair-1-1" title="Passage 1" style="left: 60.00%; width: 20.00%">`,
		`<a href="#pair-1-1" title="Passage 1" style="left: 0.00%; width: 50.00%">`)
	wantNone(t, page, "far;", "Student B", "No two programs", "no room")
}

func TestTheLikenessPageSaysWhenNobodyIsAlike(t *testing.T) {
	wantAll(t, similarPageOf(t, classOf(passing())), "No two programs are alike")
}

func TestStudentsTextStaysTextInTheLikenessPage(t *testing.T) {
	file := results.File{Name: "<script>.cpp", Text: "</pre><script>\"<script>\u202e\"\n"}
	class := alikeClass(file, file, [2]int{1, 1}, [2]int{1, 1})
	class.Students[0].Name = "<script>"
	page := similarPageOf(t, class)
	wantAll(t, page, "&lt;/pre&gt;&lt;script&gt;", `\u202e`)
	wantNone(t, page, "<script", "\u202e")
}

func TestTheLikenessPageIsBoundedAndStillListsEveryPair(t *testing.T) {
	file := results.File{Name: "a.cpp", Text: strings.Repeat(strings.Repeat("1<", 300)+"\n", 280)}
	class := alikeClass(file, file, [2]int{1, 280}, [2]int{1, 280})
	class.Similar = slices.Repeat(class.Similar, 100)
	page := similarPageOf(t, class)
	wantAll(t, page, "…", "and 80 more lines", `id="pair-100"`, "no room for 1 more passage.")
	if len(page) > 4<<20 {
		t.Errorf("the page has %d bytes", len(page))
	}
}
