package trenta.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A module of the JDK, whose classes are listed by the {@link Index} and read from the running JVM. */
final class SystemModule implements JavaFileManager.Location {
    private static final URI ROOT = URI.create("jrt:/");

    private final Module module;
    private final ZipFile index;

    SystemModule(Module module, ZipFile index) {
        this.module = module;
        this.index = index;
    }

    @Override
    public String getName() {
        return module.getName();
    }

    @Override
    public boolean isOutputLocation() {
        return false;
    }

    @Override
    public boolean isModuleOrientedLocation() {
        return false;
    }

    List<JavaFileObject> list(String pkg) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        ZipEntry entry = index.getEntry(Index.path(getName(), pkg));
        if (entry != null) {
            try (InputStream in = index.getInputStream(entry)) {
                String prefix = pkg + ".";
                for (String name : new String(in.readAllBytes(), StandardCharsets.UTF_8).split(" ")) {
                    files.add(new ClassFile(prefix.concat(name)));
                }
            }
        }
        return files;
    }

    /** One of its classes. Few of those that are listed are ever read, so it holds only its binary name. */
    final class ClassFile extends SimpleJavaFileObject {
        final String binaryName;

        ClassFile(String binaryName) {
            super(ROOT, Kind.CLASS);
            this.binaryName = binaryName;
        }

        @Override
        public String getName() {
            return binaryName.replace('.', '/') + ".class";
        }

        @Override
        public URI toUri() {
            return ROOT.resolve(module.getName() + "/" + getName());
        }

        @Override
        public InputStream openInputStream() throws IOException {
            return module.getResourceAsStream(getName());
        }
    }
}
