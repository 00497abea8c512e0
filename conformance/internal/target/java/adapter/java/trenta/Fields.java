package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Finds, reads and sets fields, whatever their visibility. */
final class Fields {
    private Fields() {}

    /** Returns a field that is declared or inherited. */
    static Field field(Class<?> c, String name) throws Refusal {
        Field field = fieldOrNull(c, name);
        if (field == null || !field.trySetAccessible()) {
            throw Refusal.missing(name, "there is no attribute " + c.getSimpleName() + "." + name + alike(c, name));
        }
        return field;
    }

    /** Returns words that name a field which is one slip from the given name, if there is one. */
    private static String alike(Class<?> c, String name) {
        for (Field field : c.getDeclaredFields()) {
            if (!field.getName().equals(name) && Spelling.alike(field.getName(), name)) {
                return "; found " + field.getName();
            }
        }
        return c.getSuperclass() == null ? "" : alike(c.getSuperclass(), name);
    }

    private static Field fieldOrNull(Class<?> c, String name) {
        for (Field field : c.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        Field field = c.getSuperclass() == null ? null : fieldOrNull(c.getSuperclass(), name);
        for (Class<?> implemented : c.getInterfaces()) {
            field = field != null ? field : fieldOrNull(implemented, name);
        }
        return field;
    }

    static Object get(Node node, Object receiver) throws Refusal, IllegalAccessException {
        if (node.name.equals("length") && receiver.getClass().isArray()) {
            return Array.getLength(receiver);
        }
        return fieldOf(node, receiver).get(receiver);
    }

    static void set(Node node, Object receiver, Object value) throws Refusal {
        Field field = fieldOf(node, receiver);
        try {
            field.set(receiver, Conversions.convert(value, field.getGenericType()));
        } catch (IllegalAccessException | Refusal e) {
            throw Refusal.missing(node.name, "the attribute " + node.name + " cannot be set to " + Values.plain(value));
        }
    }

    private static Field fieldOf(Node node, Object receiver) throws Refusal {
        Class<?> c = receiver instanceof Class ? (Class<?>) receiver : receiver.getClass();
        Field field = (Field) node.byClass().get(c);
        if (field == null) {
            field = field(c, node.name);
            node.byClass().put(c, field);
        }
        if (receiver instanceof Class && !Modifier.isStatic(field.getModifiers())) {
            throw Refusal.missing(node.name, "the attribute " + node.name + " is not static");
        }
        return field;
    }
}
