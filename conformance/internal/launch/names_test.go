package launch

import (
	"fmt"
	"testing"
)

func TestNamesAreFoundInCodeAlone(t *testing.T) {
	names := []string{"sorted", "Arrays.sort", "qsort", "heapq"}
	for _, test := range []struct{ file, text, want string }{
		{"a.py", "def f(xs):\n    return sorted(xs)", "sorted 2"},
		{"a.py", "'''sorted\nsorted'''\n# sorted\nis_sorted = 'sorted' + \"sorted\"  # sorted\nsorted_é = ésorted", " 0"},
		{"a.py", "'''\n'''\nx = 7 // 2; g = sorted", "sorted 3"},
		{"a.py", "import heapq as h  # sorted", "heapq 1"},
		{"a.py", "print(f'sorted {{sorted}} {xs}')\nprint(f'{sorted(xs)}')", "sorted 2"},
		{"A.java", "/* Arrays.sort\n*/ class A { void sort() { char c = '\"'; Arrays\n  .sort(a); } }", "Arrays.sort 2"},
		{"A.java", "class A { void sort() { String s = \"Arrays.sort\"; } } // sorted", " 0"},
		{"a.c", "#include <stdlib.h>\n#define ORDER qsort\n", "qsort 2"},
		{"a.ipynb", `{"cells": [{"cell_type": "code", "source": ["x = sorted([])"]}]}`, "sorted 1"},
		{"notes.txt", "sorted", " 0"},
	} {
		name, line := FindName(test.file, test.text, names)
		if got := fmt.Sprint(name, " ", line); got != test.want {
			t.Errorf("%q gives %q, want %q", test.text, got, test.want)
		}
	}
}
