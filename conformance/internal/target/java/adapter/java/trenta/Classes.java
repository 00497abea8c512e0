package trenta;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.logging.LogManager;

/** Loads a submission's classes, and finds them by their simple names, whatever their package. */
final class Classes extends ClassLoader {
    final File folder;
    private final Map<String, byte[]> code;
    private final Map<String, Class<?>> found = new HashMap<>();
    /** The members that calls have been resolved to, by class, name and the arguments' classes. */
    final Map<List<Object>, Members.Target> targets = new HashMap<>();
    /** It is here since parsed code holds on to the members that it has called. */
    final Statements statements = new Statements();
    final Statics statics;
    final Initializers initializers = new Initializers();
    private volatile boolean logs;

    Classes(File folder, String[] classPath) throws IOException {
        this(libraries(classPath), folder, new TreeMap<String, byte[]>(), new TreeSet<String>());
        read(folder, "");
    }

    private Classes(ClassLoader parent, File folder, Map<String, byte[]> code, Set<String> varying) {
        super(parent);
        this.folder = folder;
        this.code = code;
        this.statics = new Statics(varying);
    }

    /** Undoes the set-up that would outlive these classes. */
    void retire() {
        statics.stopThreads();
        if (logs) {
            LogManager.getLogManager().reset(); // or each handler that is added again would lock one more file
        }
    }

    /** Retires these classes, and returns a loader of the same ones, none initialised. */
    Classes replace() {
        retire();
        return new Classes(getParent(), folder, code, statics.varying);
    }

    private static ClassLoader libraries(String[] classPath) throws IOException {
        URL[] urls = new URL[classPath.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(classPath[i]).toURI().toURL();
        }
        return urls.length == 0 ? getPlatformClassLoader() : new URLClassLoader(urls, getPlatformClassLoader());
    }

    private void read(File directory, String prefix) throws IOException {
        for (String name : directory.list()) {
            File file = new File(directory, name);
            if (name.endsWith(".class")) {
                try (InputStream in = new FileInputStream(file)) {
                    String binaryName = prefix + name.substring(0, name.length() - ".class".length());
                    code.put(binaryName, in.readAllBytes());
                }
            } else if (file.isDirectory()) {
                read(file, prefix + name + ".");
            }
        }
    }

    boolean owns(String binaryName) {
        return code.containsKey(binaryName);
    }

    boolean defined(Object value) {
        return value.getClass().getClassLoader() == this;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = code.get(name);
        if (bytes == null) {
            logs |= name.startsWith("java.util.logging.");
            return name.startsWith("trenta.") ? Classes.class.getClassLoader().loadClass(name) : super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    @Override
    protected URL findResource(String name) {
        File file = new File(folder, name);
        try {
            return file.exists() ? file.toURI().toURL() : Pictures.blank(name);
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        URL found = findResource(name);
        return Collections.enumeration(found == null ? List.<URL>of() : List.of(found));
    }

    /** Returns the submission's class of that simple name, a top-level one if it can; else the standard library's. */
    Class<?> named(String simple) throws Refusal {
        Class<?> known = found.get(simple);
        if (known != null) {
            return known;
        }
        List<String> candidates = new ArrayList<>();
        for (String name : code.keySet()) {
            if (name.equals(simple) || name.endsWith("." + simple)) {
                candidates.add(name);
            }
        }
        String alike = "";
        for (String name : code.keySet()) {
            if (name.endsWith("$" + simple)) {
                candidates.add(name);
            } else if (Spelling.alike(name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1), simple)) {
                alike = "; found " + name;
            }
        }
        for (String library : new String[] {"java.lang.", "java.util.", "java.io.", "java.nio.file.", ""}) {
            candidates.add(library + simple);
        }
        for (String name : candidates) {
            try {
                found.put(simple, loadClass(name));
                return found.get(simple);
            } catch (ClassNotFoundException e) {
                continue;
            }
        }
        throw Refusal.missing(simple, "there is no class " + simple + alike);
    }
}
