package trenta;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.util.Locale;

/** Stands in for the pictures that a submission loads but did not hand in. Nobody sees them here. */
final class Pictures {
    private static final String[] EXTENSIONS = {".png", ".jpg", ".jpeg", ".gif", ".bmp"};
    /** A GIF of one pixel. */
    private static final byte[] BLANK = {
        'G', 'I', 'F', '8', '7', 'a', 1, 0, 1, 0, -128, 0, 0, 0, 0, 0, -1, -1, -1, ',', 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, ';',
    };

    private Pictures() {}

    /** Returns a blank picture if the name is a picture's, and else null. */
    static URL blank(String name) throws IOException {
        for (String extension : EXTENSIONS) {
            if (name.toLowerCase(Locale.ROOT).endsWith(extension)) {
                File file = new File(System.getProperty("java.io.tmpdir"), "blank" + extension);
                try (OutputStream out = new FileOutputStream(file)) {
                    out.write(BLANK);
                }
                return file.toURI().toURL();
            }
        }
        return null;
    }
}
