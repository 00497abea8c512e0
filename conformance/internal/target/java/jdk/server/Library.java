package trenta.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The JDK and the class path, with what is learnt of them kept from one compilation to the next. */
final class Library extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<Location, Map<String, List<JavaFileObject>>> packages = new HashMap<>();
    private final Map<JavaFileObject, String> names = new IdentityHashMap<>();
    private boolean allModules;

    Library(StandardJavaFileManager files) {
        super(files);
    }

    void showAllModules(boolean all) {
        allModules = all;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
        if (location != StandardLocation.SYSTEM_MODULES) {
            return List.of();
        }
        if (allModules) {
            return super.listLocationsForModules(location);
        }
        return List.of(Set.of(getLocationForModule(location, "java.base")));
    }

    /** Lists class files only, so that no source on the class path is ever compiled. */
    @Override
    public Iterable<JavaFileObject> list(Location location, String pkg, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (!kinds.contains(JavaFileObject.Kind.CLASS)) {
            return List.of();
        }
        Map<String, List<JavaFileObject>> known = packages.get(location);
        if (known == null) {
            known = new HashMap<>();
            packages.put(location, known);
        }
        List<JavaFileObject> files = known.get(pkg);
        if (files == null) {
            files = new ArrayList<>();
            for (JavaFileObject file : super.list(location, pkg, EnumSet.of(JavaFileObject.Kind.CLASS), false)) {
                files.add(file);
                names.put(file, super.inferBinaryName(location, file));
            }
            // Students' packages come up empty here, and there is no end to their names.
            if (!files.isEmpty()) {
                known.put(pkg, files);
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        String name = names.get(file);
        return name != null ? name : super.inferBinaryName(location, file);
    }

    @Override
    public void close() {
        // It outlives every compilation.
    }
}
