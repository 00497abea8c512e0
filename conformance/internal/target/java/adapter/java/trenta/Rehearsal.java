package trenta;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs only while the class-data archive is made. It does what submissions often do and no expression can,
 * so that the archive holds what the JVM needs for lambdas and for reaching fields.
 */
final class Rehearsal {
    int count;
    int[] numbers = {3, 1, 2};

    int sort() {
        List<Integer> list = new ArrayList<>();
        IntStream.of(numbers).filter(n -> n > count).forEach(list::add);
        list.sort(Comparator.comparingInt(n -> n + count));
        list.sort(Comparator.<Integer, Integer>comparing(n -> -n).thenComparing(Integer::compare).reversed());
        list.removeIf(n -> n < 0);
        list.forEach(n -> count += n);
        String text = list.stream().map(String::valueOf).collect(Collectors.joining(" "));
        return list.stream().filter(n -> n > 1).collect(Collectors.toList()).size() + text.length();
    }
}
