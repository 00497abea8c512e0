package trenta;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Makes a class call {@link #initialized} as the last step of its static initialiser. That is the only way to learn
 * the first values of its static fields without running the initialiser earlier than the program would.
 */
public final class InitHook {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** The bytes that a constant takes after its tag, by tag. */
    private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int STATIC = 0x8, FINAL = 0x10, SYNTHETIC = 0x1000;
    private static final int LDC_W = 0x13, INVOKESTATIC = 0xb8, RETURN = 0xb1;
    private static final int CALL_BYTES = 6, MAX_SIZE = 0xffff;
    /** The constants that are added, by their offset from the old end of the pool. */
    private static final int OWNER_NAME = 0, HOOK_NAME = 1, HOOK_TYPE = 2, CLINIT = 3, CLINIT_TYPE = 4, CODE = 5,
            OWNER = 6, HOOK_SIGNATURE = 7, HOOK = 8, ADDED = 9;

    private final byte[] bytes;
    private final ByteBuffer in;
    private final ByteArrayOutputStream patched = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(patched);
    /** Where each constant starts, after its tag. */
    private int[] constants;

    private InitHook(byte[] bytes) {
        this.bytes = bytes;
        this.in = ByteBuffer.wrap(bytes);
    }

    /** Called by a submission's class. */
    public static void initialized(Class<?> c) {
        ((Classes) c.getClassLoader()).statics.add(c);
    }

    /** Returns a class file with the call added, or as it is if it has no static state. */
    static byte[] addTo(byte[] classFile) {
        try {
            return new InitHook(classFile).patch();
        } catch (IOException | RuntimeException e) {
            return classFile; // the JVM says what is wrong with it
        }
    }

    private byte[] patch() throws IOException {
        readConstants();
        int poolEnd = in.position();
        skip(2);
        int thisClass = in.getChar();
        skip(2);
        skip(2 * in.getChar());
        if (!readFields() || constants.length + ADDED > MAX_SIZE) {
            return bytes;
        }
        int methods = in.position();
        int code = findInitializer();
        out.write(bytes, 0, 8);
        out.writeShort(constants.length + ADDED);
        out.write(bytes, 10, poolEnd - 10);
        writeConstants();
        if (code < 0) {
            out.write(bytes, poolEnd, methods - poolEnd);
            out.writeShort(in.getChar(methods) + 1);
            writeInitializer(thisClass);
            out.write(bytes, methods + 2, bytes.length - methods - 2);
            return patched.toByteArray();
        }
        // An initialiser has one return, at its end. The call takes its place, so no jump or table needs a change.
        int length = in.getInt(code + 8);
        int last = code + 12 + length - 1;
        if (bytes[last] != (byte) RETURN || length + CALL_BYTES > MAX_SIZE) {
            return bytes;
        }
        out.write(bytes, poolEnd, code - poolEnd);
        out.writeInt(in.getInt(code) + CALL_BYTES);
        out.writeShort(Math.max(in.getChar(code + 4), 1)); // the stack's depth
        out.writeShort(in.getChar(code + 6));
        out.writeInt(length + CALL_BYTES);
        out.write(bytes, code + 12, length - 1);
        writeCall(thisClass);
        out.write(bytes, last, bytes.length - last);
        return patched.toByteArray();
    }

    private void skip(int count) {
        in.position(in.position() + count);
    }

    private String text(int constant) {
        return new String(bytes, constants[constant] + 2, in.getChar(constants[constant]), StandardCharsets.UTF_8);
    }

    private void readConstants() {
        skip(8);
        constants = new int[in.getChar()];
        for (int i = 1; i < constants.length; i++) {
            int tag = in.get();
            constants[i] = in.position();
            skip(tag == UTF8 ? in.getChar() : CONSTANT_SIZES[tag]);
            if (tag == LONG || tag == DOUBLE) {
                i++;
            }
        }
    }

    /** Reports whether some static field is more than a constant. */
    private boolean readFields() {
        boolean state = false;
        for (int n = in.getChar(); n > 0; n--) {
            int flags = in.getChar();
            skip(2);
            String type = text(in.getChar());
            boolean constant = (flags & FINAL) != 0 && (type.length() == 1 || type.equals("Ljava/lang/String;"));
            state |= (flags & (STATIC | SYNTHETIC)) == STATIC && !constant;
            for (int attributes = in.getChar(); attributes > 0; attributes--) {
                skip(2);
                skip(in.getInt());
            }
        }
        return state;
    }

    /** Returns where the length of the initialiser's Code attribute stands, or -1. */
    private int findInitializer() {
        for (int n = in.getChar(); n > 0; n--) {
            skip(2);
            boolean initializer = text(in.getChar()).equals("<clinit>");
            skip(2);
            for (int attributes = in.getChar(); attributes > 0; attributes--) {
                int name = in.getChar();
                if (initializer && text(name).equals("Code")) {
                    return in.position();
                }
                skip(in.getInt());
            }
        }
        return -1;
    }

    private void writeConstants() throws IOException {
        String[] texts = {"trenta/InitHook", "initialized", "(Ljava/lang/Class;)V", "<clinit>", "()V", "Code"};
        for (String text : texts) {
            out.write(UTF8);
            out.writeUTF(text);
        }
        out.write(CLASS);
        writeIndex(OWNER_NAME);
        out.write(NAME_AND_TYPE);
        writeIndex(HOOK_NAME);
        writeIndex(HOOK_TYPE);
        out.write(METHOD);
        writeIndex(OWNER);
        writeIndex(HOOK_SIGNATURE);
    }

    private void writeIndex(int added) throws IOException {
        out.writeShort(constants.length + added);
    }

    private void writeCall(int thisClass) throws IOException {
        out.write(LDC_W);
        out.writeShort(thisClass);
        out.write(INVOKESTATIC);
        writeIndex(HOOK);
    }

    private void writeInitializer(int thisClass) throws IOException {
        out.writeShort(STATIC);
        writeIndex(CLINIT);
        writeIndex(CLINIT_TYPE);
        out.writeShort(1); // attributes
        writeIndex(CODE);
        out.writeInt(12 + CALL_BYTES + 1);
        out.writeShort(1); // the stack's depth
        out.writeShort(0); // variables
        out.writeInt(CALL_BYTES + 1);
        writeCall(thisClass);
        out.write(RETURN);
        out.writeInt(0); // no handlers and no attributes
    }
}
