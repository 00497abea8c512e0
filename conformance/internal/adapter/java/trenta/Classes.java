package trenta;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Loads a submission's classes, and finds them by their simple names, whatever their package. */
final class Classes extends ClassLoader {
    private final File folder;
    private final Map<String, byte[]> code;
    private final Map<String, Class<?>> found = new HashMap<>();
    /** The members that calls have been resolved to, by class, name and the arguments' classes. */
    final Map<List<Object>, Members.Target> targets = new HashMap<>();

    Classes(String folder, String[] classPath) throws IOException {
        this(libraries(classPath), new File(folder), new TreeMap<String, byte[]>());
        read(this.folder, "");
    }

    private Classes(ClassLoader parent, File folder, Map<String, byte[]> code) {
        super(parent);
        this.folder = folder;
        this.code = code;
    }

    /** Returns a loader of the same classes, none of them initialised. */
    Classes again() {
        return new Classes(getParent(), folder, code);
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
                    code.put(prefix + name.substring(0, name.length() - ".class".length()), in.readAllBytes());
                }
            } else if (file.isDirectory()) {
                read(file, prefix + name + ".");
            }
        }
    }

    boolean owns(String binaryName) {
        return code.containsKey(binaryName);
    }

    List<String> names() {
        return new ArrayList<>(code.keySet());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals("trenta.LineCounter")) {
            return LineCounter.class;
        }
        byte[] bytes = code.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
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
            } else if (name.substring(name.lastIndexOf('.') + 1).equalsIgnoreCase(simple)) {
                alike = "; found " + name;
            }
        }
        for (String library : new String[] {"java.lang.", "java.util.", "java.io.", "java.nio.file.", "trenta."}) {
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
