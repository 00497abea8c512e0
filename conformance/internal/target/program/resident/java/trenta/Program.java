package trenta;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A program's class files, each of which is read and checked once. */
final class Program {
    private final Map<String, ByteArrayOutputStream> compiled = new HashMap<>();
    private final Map<String, byte[]> admitted = new HashMap<>();
    private final Uses uses = new Uses();

    /** Returns a loader that defines the classes anew, and so their static fields. */
    ClassLoader newLoader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                if (name.equals(Resident.class.getName())) {
                    return Resident.class;
                }
                byte[] code = admitted.computeIfAbsent(name, Program.this::admit);
                return defineClass(name, code, 0, code.length);
            }
        };
    }

    private byte[] admit(String name) {
        try (InputStream file = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            return uses.admit(compiled.containsKey(name) ? compiled.get(name).toByteArray() : file.readAllBytes());
        } catch (IOException | RuntimeException e) {
            Resident.giveUp();
            return null;
        }
    }

    /** Compiles a source file in memory as the java command does, and returns the name of its first class. */
    String compile(String source) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return compiled.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-sourcepath", "", "-Xlint:deprecation,unchecked,overrides");
        JavacTask task = (JavacTask) compiler.getTask(null, inMemory, messages, options, null, files.getJavaFileObjects(source));
        CompilationUnitTree unit = task.parse().iterator().next();
        String name = (unit.getPackageName() == null ? "" : unit.getPackageName() + ".")
                + ((ClassTree) unit.getTypeDecls().get(0)).getSimpleName();
        task.generate();
        if (!messages.getDiagnostics().isEmpty()) {
            Resident.giveUp(); // each run would print them
        }
        return name;
    }
}
