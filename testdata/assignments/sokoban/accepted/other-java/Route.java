public class Route {
    public static String expand(String route) {
        String steps = "";
        String number = "";
        for (String c : route.split("")) {
            if (c.matches("[0-9]")) {
                number += c;
            } else if ("UDLR".contains(c)) {
                steps += c.repeat(number.isEmpty() ? 1 : Integer.parseInt(number));
                number = "";
            } else {
                throw new IllegalArgumentException("unknown letter " + c);
            }
        }
        if (!number.isEmpty()) {
            throw new IllegalArgumentException("a number needs a letter");
        }
        return steps;
    }

    public static int length(String route) {
        return expand(route).length();
    }
}
