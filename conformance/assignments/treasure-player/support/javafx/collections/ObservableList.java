package javafx.collections;

import java.util.List;

/** A stand-in, which needs no display. */
public interface ObservableList<E> extends List<E> {
    @SuppressWarnings("unchecked") boolean addAll(E... elements);
    @SuppressWarnings("unchecked") boolean setAll(E... elements);
    @SuppressWarnings("unchecked") boolean removeAll(E... elements);
}
