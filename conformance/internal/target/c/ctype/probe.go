package ctype

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
)

// These start the names of a probe's variables.
const probePrefix, lengthPrefix = "trenta_type_", "trenta_length_"

// instantiate makes a compiler describe a template, such as std::vector<int>, that is only passed by reference.
const instantiate = `#include <type_traits>
template <class T> auto trenta_use(int) -> std::enable_if_t<(sizeof(T) > 0) && std::is_class_v<T>, decltype(void(T()))> { T(); }
template <class T> void trenta_use(long) {}
template <class... T> int trenta_use_all() { return (trenta_use<std::remove_pointer_t<std::decay_t<T>>>(0), ..., 0); }
template <class R, class... A> int trenta_uses(R (*)(A...)) { return trenta_use_all<R, A...>(); }
template <class T> int trenta_uses(T *) { return trenta_use_all<std::remove_all_extents_t<T>>(); }
`

// A Probe is code that makes a compiler describe the types of what some headers declare.
type Probe struct {
	// Headers is their text.
	Headers   string
	Functions []cheader.Function
	Globals   []cheader.Variable
	Cpp       bool
}

// Code returns what follows the includes of the headers.
func (p Probe) Code() string {
	var b strings.Builder
	declare := func(name string) {
		if p.Cpp { // with :: a name such as move is not that of std too
			fmt.Fprintf(&b, "__typeof__(::%s) *%s%[1]s = 0; int trenta_uses_%[1]s = trenta_uses(&::%[1]s);\n", name, probePrefix)
		} else {
			fmt.Fprintf(&b, "__typeof__(%s) *%s%[1]s = 0;\n", name, probePrefix)
		}
	}
	if p.Cpp {
		b.WriteString(instantiate)
	}
	for _, v := range p.Globals {
		declare(v.Name)
	}
	for _, f := range p.Functions {
		declare(f.Name)
		for i, length := range f.Lengths(p.Headers) { // which the function's type drops
			if length != "" {
				fmt.Fprintf(&b, "char (*%s%d_%s)[__builtin_constant_p(%s) ? (%[4]s) : 1] = 0;\n", lengthPrefix, i, f.Name, length)
			}
		}
	}
	return b.String()
}
