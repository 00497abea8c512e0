package javafx.collections;

import java.util.ArrayList;
import java.util.Arrays;

/** A stand-in, which needs no display. */
public final class FXCollections {
    private FXCollections() {}
    public static <E> ObservableList<E> observableArrayList() { return new Plain<>(); }
    @SuppressWarnings({"unchecked", "varargs"})
    private static final class Plain<E> extends ArrayList<E> implements ObservableList<E> {
        private static final long serialVersionUID = 1;
        @Override public boolean addAll(E... elements) { return addAll(Arrays.asList(elements)); }
        @Override public boolean setAll(E... elements) { clear(); return addAll(elements); }
        @Override public boolean removeAll(E... elements) { return removeAll(Arrays.asList(elements)); }
    }
}
