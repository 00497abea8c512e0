package trenta;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;

/** What a submission can change outside its classes: the working folder, the system properties and the locale. */
final class Surroundings {
    private static final File WORK = new File(".");

    private final File data;
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();

    /** Fills the working folder with a copy of the data. */
    Surroundings(File data) throws IOException {
        this.data = data;
        Scratch.copyIn(data, WORK);
    }

    /** Puts them back as they were at first, and returns whether anything had changed. */
    boolean restore() throws IOException {
        boolean files = !same(data, WORK);
        if (files) {
            empty(WORK);
            Scratch.copyIn(data, WORK);
        }
        boolean settings = !properties.equals(System.getProperties()) || !locale.equals(Locale.getDefault(Locale.Category.FORMAT));
        if (settings) {
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
        }
        return files || settings;
    }

    private static boolean same(File original, File copy) throws IOException {
        if (Files.isSymbolicLink(copy.toPath()) || !copy.canRead() || !copy.canWrite()) {
            return false;
        } else if (original.isFile()) {
            return copy.isFile() && copy.length() == original.length()
                    && Arrays.equals(Files.readAllBytes(original.toPath()), Files.readAllBytes(copy.toPath()));
        }
        String[] names = copy.list();
        boolean same = names != null && Set.copyOf(Arrays.asList(names)).equals(Set.of(original.list()));
        for (int i = 0; same && i < names.length; i++) {
            same = same(new File(original, names[i]), new File(copy, names[i]));
        }
        return same;
    }

    private static void empty(File folder) throws IOException {
        folder.setExecutable(true);
        folder.setReadable(true);
        folder.setWritable(true);
        File[] files = folder.listFiles();
        if (files == null) {
            throw new IOException(folder + " cannot be listed");
        }
        for (File file : files) {
            if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) {
                empty(file);
            }
            Scratch.absent(file.getPath());
        }
    }
}
