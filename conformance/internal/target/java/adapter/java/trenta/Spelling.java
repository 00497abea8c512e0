package trenta;

/** Tells a name that is misspelt from one that is simply absent. */
final class Spelling {
    /** Shorter names, such as x and y or row and rows, are all alike. */
    private static final int MIN_LENGTH = 5;

    private Spelling() {}

    /** Reports whether two names differ only by case, or by one letter added, changed or swapped with the next. */
    static boolean alike(String a, String b) {
        if (a.length() < b.length()) {
            return alike(b, a);
        } else if (a.equalsIgnoreCase(b)) {
            return true;
        } else if (a.length() < MIN_LENGTH || a.length() > b.length() + 1) {
            return false;
        }
        int i = 0;
        while (i < b.length() && a.regionMatches(true, i, b, i, 1)) {
            i++;
        }
        if (a.length() > b.length()) {
            return a.substring(i + 1).equalsIgnoreCase(b.substring(i));
        } else if (a.substring(i + 1).equalsIgnoreCase(b.substring(i + 1))) {
            // getNewX and getNewY are two names, and so are getRows and setRows.
            return i > 0 && Character.isLowerCase(a.charAt(i)) && "xy".indexOf(a.charAt(i)) < 0;
        }
        return (a.substring(0, i) + a.charAt(i + 1) + a.charAt(i) + a.substring(i + 2)).equalsIgnoreCase(b);
    }
}
