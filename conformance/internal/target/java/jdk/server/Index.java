package trenta.compiler;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lists the JDK's classes, once, for the server's jar. Asking the JDK takes a fifth of a first compilation.
 * The file index/MODULE/PACKAGE has the names of a package's classes, with spaces between them.
 */
public final class Index {
    /** Leaves out local and anonymous classes, which no source can reach. */
    private static final Pattern CLASS_FILE = Pattern.compile("(.+)/((?:(?!\\$\\d)[^/])+)\\.class");

    private Index() {}

    static String path(String module, String pkg) {
        return "index/" + module + "/" + pkg;
    }

    /** Writes the files under the folder that it is given. */
    public static void main(String[] args) throws IOException {
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            for (Map.Entry<String, List<String>> pkg : packagesOf(module).entrySet()) {
                Path file = Path.of(args[0], path(module.name(), pkg.getKey()));
                Files.createDirectories(file.getParent());
                Files.writeString(file, String.join(" ", pkg.getValue()));
            }
        }
    }

    private static Map<String, List<String>> packagesOf(ResolvedModule module) throws IOException {
        try (ModuleReader reader = module.reference().open()) {
            return reader.list().sorted().map(CLASS_FILE::matcher).filter(Matcher::matches).collect(Collectors.groupingBy(
                    m -> m.group(1).replace('/', '.'), Collectors.mapping(m -> m.group(2), Collectors.toList())));
        }
    }
}
