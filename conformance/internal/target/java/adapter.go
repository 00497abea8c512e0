package java

import (
	"embed"
	"os"
	"path/filepath"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
	"github.com/trenta/trenta/conformance/internal/wire"
)

//go:embed adapter/java
var adapterSources embed.FS

// adapterTool describes the Java program that stands between trenta and a submission's classes.
//
// The adapter evaluates small expressions by reflection, and holds no rules. It replaces standard input, output and
// error, and starts its own lines with a random token, so that a submission's prints cannot pass for replies. After
// System.exit, or when the heap or the stack is full, it reports that and ends, and the next case gets a new JVM.
func adapterTool() jdk.Tool {
	return jdk.Tool{Name: "adapter", Main: "trenta.Adapter", Sources: adapterSources, Train: train}
}

// train makes the adapter load its own classes, and those of the library that students use most.
func train(dir string) (args []string, stdin string, err error) {
	classes := filepath.Join(dir, "classes")
	lines := wire.AppendLine(wire.AppendLine(nil, "open", "", classes, classes, "1000000"), "reset", "1")
	lines = wire.AppendLine(lines, "define", append([]string{"none", "x"}, expr.Number(0).Tokens(nil)...)...)
	for _, code := range []string{
		`s = new Scanner(read(file("f", "7|10|x"))); s.useDelimiter("[|]"); s.nextInt(); s.hasNextLine(); s.nextLine()`,
		`String.format("%d %s", [1, "a"]); "a|b".split("[|$]"); "a".matches("\\d+"); "a".replaceAll("a", "b")`,
		`t = new StringTokenizer("a b"); t.nextToken(); l = new LinkedList(); l.add(1); l.stream().count(); new ArrayDeque(); new TreeSet()`,
		`System.out.println(grid(3, 3, pick(x, 1, "a", "b"))); attribute(Integer, "MAX_VALUE")`,
		`p = Paths.get("f", []); Files.readAllLines(p); Files.readString(p); Files.lines(p).count(); Files.writeString(p, "a", [StandardOpenOption.APPEND])`,
		`r = new BufferedReader(new FileReader("f")); r.readLine(); r.close(); new Scanner(new File("f")).nextLine()`,
		`w = new PrintWriter(new BufferedWriter(new FileWriter("f", true))); w.println("a"); w.close()`,
		`[1, "a", 2.5, {1: new Object()}]`,
		`printed(typed("1", new Scanner(System.in).nextInt())); "a".compareTo(String.valueOf(["a"]))`,
		`Integer.parseInt("x")`,
		`Files.readAllLines(Paths.get(absent("none"), []))`,
		`Integer.MAX_VALUE`,
		`"a".none()`,
		`varying()`,
		`r = Class.forName("trenta.Rehearsal").newInstance(); r.sort(); r.count = r.numbers[0]; r.numbers[r.count]`,
		`method(Object, "toString")`,
		`grid(50, 50, "a".trim())`, // so many calls that reflection makes a class for them
	} {
		n, err := expr.Parse(code)
		if err != nil {
			return nil, "", err
		}
		lines = wire.AppendLine(lines, "eval", n.Tokens(nil)...)
	}
	return nil, string(lines), os.MkdirAll(classes, 0o700)
}
