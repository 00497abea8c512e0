package trenta.compiler;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory. It may hold any classes, whatever its name and folder. */
final class Source extends SimpleJavaFileObject {
    final int index;
    final String pkg;
    final String names;
    final boolean root;
    private final String path;
    private final String text;
    private final Source original;
    private boolean read;

    Source(int index, String path, String pkg, String names, boolean root, String text) {
        this(index, path, pkg, names, root, text, null);
    }

    private Source(int index, String path, String pkg, String names, boolean root, String text, Source original) {
        super(uri(path), Kind.SOURCE);
        this.index = index;
        this.path = path;
        this.pkg = pkg;
        this.names = names;
        this.root = root;
        this.text = text;
        this.original = original == null ? this : original;
    }

    static URI uri(String path) {
        try {
            return new URI("source", null, "/" + path, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Returns this file as the home of one of its classes: the compiler expects a file for each. */
    Source homeOf(String name) {
        return new Source(index, path, pkg, name, root, text, this);
    }

    boolean wasRead() {
        return read;
    }

    @Override
    public String getName() {
        return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        original.read = true;
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
