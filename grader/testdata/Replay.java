import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles the folder of a correct solution, and then each further folder against it. For each NAME.run in those it
 * runs the class NAME, and writes what that printed or threw to NAME.out.
 */
public class Replay {
    public static void main(String[] folders) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        boolean compiled = true;
        for (String folder : folders) {
            List<String> options = List.of("-proc:none", "-encoding", "UTF-8", "-cp", folders[0], "-sourcepath", "", "-d", folder);
            compiled &= javac.getTask(null, files, null, options, null, files.getJavaFileObjects(list(folder, ".java"))).call();
            for (Path order : compiled ? list(folder, ".run") : new Path[0]) {
                String name = order.getFileName().toString().replace(".run", "");
                URL[] path = {Path.of(folder).toUri().toURL(), Path.of(folders[0]).toUri().toURL()};
                Files.writeString(order.resolveSibling(name + ".out"), run(path, Files.readString(order)));
            }
        }
        System.exit(compiled ? 0 : 1);
    }

    private static Path[] list(String folder, String suffix) throws Exception {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            all.filter(path -> path.toString().endsWith(suffix)).forEach(found::add);
        }
        return found.toArray(new Path[0]);
    }

    private static String run(URL[] path, String name) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true));
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            return "threw " + e.getCause();
        }
        return printed.toString();
    }
}
