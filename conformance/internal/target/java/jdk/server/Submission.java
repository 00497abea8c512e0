package trenta.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** One submission's sources and classes. The sources are the source path, so only those that are needed are read. */
final class Submission extends ForwardingJavaFileManager<Library> {
    final List<Source> roots = new ArrayList<>();
    final List<Output> outputs = new ArrayList<>();
    private final List<Source> sources;

    Submission(Library library, List<Source> sources) {
        super(library);
        this.sources = sources;
        for (Source source : sources) {
            if (source.root) {
                roots.add(source);
            }
        }
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String pkg, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, pkg, kinds, recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        for (Source source : sources) {
            if (source.pkg.equals(pkg) && !source.names.isEmpty() && kinds.contains(JavaFileObject.Kind.SOURCE)) {
                for (String name : source.names.split(" ")) {
                    found.add(source.homeOf(name));
                }
            }
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        if (file instanceof Source) {
            Source source = (Source) file;
            return source.pkg.isEmpty() ? source.names : source.pkg + "." + source.names;
        }
        return super.inferBinaryName(location, file);
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a.toUri().equals(b.toUri());
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return location == StandardLocation.SOURCE_PATH && file instanceof Source;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
            FileObject sibling) {
        Output output = new Output(name, (Source) sibling);
        outputs.add(output);
        return output;
    }

    /** A class file in memory. */
    static final class Output extends SimpleJavaFileObject {
        final String name;
        final Source from;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Output(String name, Source from) {
            super(Source.uri(name + ".class"), Kind.CLASS);
            this.name = name;
            this.from = from;
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }
}
