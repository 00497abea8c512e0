package queues;

import java.util.NoSuchElementException;

/** A queue of a fixed size, which forgets its oldest item when it is full. */
public class Ring {
    private final int[] items;
    private int first;
    private int size;

    public Ring(int capacity) {
        items = new int[capacity];
    }

    /** Adds an item at the back. */
    public void add(int item) {
        items[(first + size) % items.length] = item;
        if (size == items.length) {
            first = (first + 1) % items.length;
        } else {
            size++;
        }
    }

    /** Takes the oldest item. */
    public int take() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        int item = items[first];
        first = (first + 1) % items.length;
        size--;
        return item;
    }

    public int size() {
        return size;
    }

    /** Returns the least and the greatest item, or null if there is none. */
    public Span span() {
        Span span = null;
        for (int i = 0; i < size; i++) {
            int item = items[(first + i) % items.length];
            span = span == null ? new Span(item, item) : span.with(item);
        }
        return span;
    }

    /** Counts the items within a span. */
    public int count(Span span) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (span.holds(items[(first + i) % items.length])) {
                count++;
            }
        }
        return count;
    }
}
