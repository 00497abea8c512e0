package trenta.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The JDK and the class path, with what is learnt of them kept from one compilation to the next. */
final class Library extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<Location, Map<String, List<JavaFileObject>>> packages = new HashMap<>();
    private final Map<String, Location> modules = new HashMap<>();
    private boolean allModules;

    Library(StandardJavaFileManager files, ZipFile index) {
        super(files);
        for (Module module : ModuleLayer.boot().modules()) {
            modules.put(module.getName(), new SystemModule(module, index));
        }
    }

    void showAllModules(boolean all) {
        allModules = all;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location instanceof SystemModule || super.hasLocation(location);
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        if (location != StandardLocation.SYSTEM_MODULES) {
            return List.of();
        }
        return List.of(allModules ? new LinkedHashSet<>(modules.values()) : Set.of(modules.get("java.base")));
    }

    @Override
    public String inferModuleName(Location location) {
        return location.getName();
    }

    /** The compiler asks a module for its module-info alone. */
    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name, JavaFileObject.Kind kind) {
        boolean found = location instanceof SystemModule && kind == JavaFileObject.Kind.CLASS;
        return found ? ((SystemModule) location).new ClassFile(name) : null;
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
            files = classesIn(location, pkg);
            // Students' packages come up empty here, and there is no end to their names.
            if (!files.isEmpty()) {
                known.put(pkg, files);
            }
        }
        return files;
    }

    private List<JavaFileObject> classesIn(Location location, String pkg) throws IOException {
        if (location instanceof SystemModule) {
            return ((SystemModule) location).list(pkg);
        }
        List<JavaFileObject> files = new ArrayList<>();
        for (JavaFileObject file : super.list(location, pkg, EnumSet.of(JavaFileObject.Kind.CLASS), false)) {
            files.add(file);
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        if (file instanceof SystemModule.ClassFile) {
            return ((SystemModule.ClassFile) file).binaryName;
        }
        return super.inferBinaryName(location, file);
    }

    @Override
    public void close() {
        // It outlives every compilation.
    }
}
