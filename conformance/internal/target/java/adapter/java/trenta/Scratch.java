package trenta;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/** Files in the working folder. A case says of each file that it uses what it holds at first. */
final class Scratch {
    private static final int MAX_READ = 2 << 20;

    private Scratch() {}

    /** Copies a folder's content into another. Files that an earlier process left there are replaced. */
    static void copyIn(File from, File to) throws IOException {
        for (File file : from.listFiles()) {
            File copy = new File(to, file.getName());
            if (file.isDirectory()) {
                copy.mkdir();
                copyIn(file, copy);
                continue;
            }
            try (InputStream in = new FileInputStream(file); OutputStream out = new FileOutputStream(copy)) {
                in.transferTo(out);
            }
        }
    }

    /** Returns the file of a name, after making the folders that it is in. */
    private static File place(String name) {
        File file = new File(name);
        if (file.getParentFile() != null) {
            file.getParentFile().mkdirs();
        }
        return file;
    }

    /** Returns the name, after making sure that there is no such file. */
    static String absent(String name) {
        File file = place(name);
        // Windows keeps a file that a submission has left open, until the collector closes its stream.
        for (int tries = 0; !file.delete() && file.isFile() && tries < 20; tries++) {
            System.gc();
            LockSupport.parkNanos(2_000_000);
        }
        return name;
    }

    /** Writes a file, and returns its name. Overwriting in place is several times quicker than making it anew. */
    static String write(String name, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try (RandomAccessFile file = new RandomAccessFile(place(name), "rw")) {
            file.write(bytes);
            if (file.length() > bytes.length) {
                file.setLength(bytes.length);
            }
        }
        return name;
    }

    /** Returns a file's text, or null if there is no such file. */
    static String read(String name) throws IOException {
        if (!new File(name).isFile()) {
            return null;
        }
        try (InputStream in = new FileInputStream(name)) {
            return new String(in.readNBytes(MAX_READ), StandardCharsets.UTF_8);
        }
    }
}
