package skeleton

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestStripLeavesOnlyNamedSignatures(t *testing.T) {
	source := `package secret.place;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
/** secret { */
public class Snake extends Animal implements Comparable<Snake> {
    public static final int UP = 1, SECRET = 2;
    static final String NAME = "secret }";
    private final Map<String, List<Integer>> seen = new HashMap<>() {{ secret(); }}, other = null;
    private final int[] secrets = {1, 2};
    Runnable secretTask = () -> { secret(); };
    static { secret('}'); }
    enum Way { LEFT(secret(1, 2)) { int secret() { return 1; } }, RIGHT(2); Way(int secret) {} }
    private static class Secret { int grow() { return 1; } }

    public Snake(int size) throws Oops { super(size); secret("""
        } secret """); }
    @SuppressWarnings({"secret"}) @Override
    public int grow(Way way, List<Integer> by) { if (secret) { return 1; } return 2; } // secret
    public int compareTo(Snake secret) { return 0; }
    private void secret() {}
}
abstract class Animal {
    Animal(int secret) {}
    abstract int grow(Snake.Way way, List<Integer> by);
    abstract void secretStep();
}
class Oops extends Exception { Oops() { super("secret"); } }
class SecretHelper {}
`
	names := map[string]bool{"new Snake": true}
	for name := range strings.FieldsSeq("Snake grow UP NAME seen") {
		names[name] = true
	}
	want := map[string]string{
		"Oops.java":   "class Oops extends Exception {\n}\n",
		"Animal.java": "import java.util.List;\n\nabstract class Animal {\n    abstract int grow(Snake.Way way, List<Integer> by);\n}\n",
		"Snake.java": `import java.util.List;
import java.util.Map;

public class Snake extends Animal {
    public static final int UP = 1;
    static String NAME;
    private Map<String, List<Integer>> seen;

    public Snake(int size) throws Oops {
        throw new UnsupportedOperationException("not written yet");
    }

    public int grow(Way way, List<Integer> by) {
        throw new UnsupportedOperationException("not written yet");
    }

    enum Way {
        LEFT, RIGHT;
    }
}
`}
	if diff := cmp.Diff(want, Strip([]string{source}, names)); diff != "" {
		t.Error(diff)
	}
}
