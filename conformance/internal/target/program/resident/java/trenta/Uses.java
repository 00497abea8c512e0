package trenta;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads from their constants which fields and methods a program's classes use, as "java/lang/System.exit". */
final class Uses {
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** The bytes of each kind of constant but a text, by its tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** The members of the library that neither change the JVM nor tell it from a new one, but for those in REFUSED. */
    private static final Pattern ADMITTED = Pattern.compile(String.join("|",
            "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Character|Boolean|Byte|Short|Integer|Long|Float"
                    + "|Double|Number|Void|Math|StrictMath|Enum|Record|Iterable|Comparable|Runnable|Appendable|AutoCloseable"
                    + "|Throwable|\\w*Exception|\\w*Error)\\..*",
            "java/lang/System\\.(in|out|err|exit|arraycopy|lineSeparator|currentTimeMillis|nanoTime|getProperty)",
            "java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)",
            "java/lang/Thread\\.sleep",
            "java/(awt/Point|util/concurrent/(ThreadLocalRandom|TimeUnit))\\..*",
            "java/lang/invoke/(StringConcatFactory|LambdaMetafactory)\\..*",
            "java/(lang/runtime|io|nio|nio/file|nio/charset|math|text|time|util|util/(function|stream|regex|concurrent/atomic))/[^/]*"));

    private static final Pattern REFUSED = Pattern.compile(String.join("|",
            "java/io/(FileDescriptor|ObjectInput\\w*)\\..*",
            "java/util/(Timer|ServiceLoader|ResourceBundle|WeakHashMap|IdentityHashMap)\\..*",
            "java/util/stream/StreamSupport\\..*",
            ".*\\.(deleteOnExit|setDefault|parallel\\w*|getStackTrace|intern|newWatchService|newFileSystem|getClassLoader)"));

    // The order of a hash table follows from what the JVM has done before, if its keys have no hash code of their own.
    // That of Set.of and its kin is drawn when the JVM starts.
    private static final Pattern SHOWS_ORDER = Pattern.compile(
            "java/util/(Set|HashSet|Hashtable)\\..*|.*Map\\.(keySet|values|entrySet|forEach)|.*/Collectors\\.to\\w*Set");
    private static final Pattern DRAWS_ORDER = Pattern.compile("java/util/(Set|Map)\\.(of\\w*|copyOf)|.*\\.toUnmodifiable(Set|Map)");

    private final Set<String> made = new HashSet<>();
    private final Set<String> withoutHashCode = new HashSet<>();
    private boolean showsOrder;
    private boolean drawsOrder;

    /** Returns a class file in which {@link Resident#exit} stands for System.exit. It throws if a new JVM is needed. */
    byte[] admit(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8);
        int[] at = new int[count]; // where each constant begins, after its tag
        String[] texts = new String[count];
        int end = 10;
        for (int i = 1; i < count; i++) {
            int tag = code[end++];
            at[i] = end;
            if (tag == TEXT) {
                texts[i] = new DataInputStream(new ByteArrayInputStream(code, end, code.length)).readUTF();
            }
            end += tag == TEXT ? 2 + file.getChar(end) : SIZES[tag];
            i += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        if (!Arrays.asList(texts).contains("hashCode")) {
            withoutHashCode.add(texts[file.getChar(at[file.getChar(end + 2)])]);
        }
        for (int place : at) {
            if (place > 0 && code[place - 1] >= FIELD && code[place - 1] <= INTERFACE_METHOD) {
                String owner = texts[file.getChar(at[file.getChar(place)])];
                String name = texts[file.getChar(at[file.getChar(place + 2)])];
                note(owner, name);
                if (owner.equals("java/lang/System") && name.equals("exit")) {
                    file.putChar(place, (char) (count + 1));
                }
            }
        }
        if (Arrays.asList(texts).contains("finalize") || showsOrder && (drawsOrder || !Collections.disjoint(made, withoutHashCode))) {
            throw new IOException("its result may depend on the JVM's past");
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(code, 0, end);
        out.writeByte(TEXT);
        out.writeUTF("trenta/Resident");
        out.writeByte(CLASS);
        out.writeChar(count);
        out.write(code, end, code.length - end);
        return changed.toByteArray();
    }

    private void note(String owner, String name) throws IOException {
        String member = owner + "." + name;
        boolean inLibrary = ClassLoader.getPlatformClassLoader().getResource(owner + ".class") != null;
        if (inLibrary && !ADMITTED.matcher(member).matches() || REFUSED.matcher(member).matches()) {
            throw new IOException("it uses " + member);
        }
        if (name.equals("<init>")) {
            made.add(owner);
        }
        showsOrder |= SHOWS_ORDER.matcher(member).matches();
        drawsOrder |= DRAWS_ORDER.matcher(member).matches();
    }
}
