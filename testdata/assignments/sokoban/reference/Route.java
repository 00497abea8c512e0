/** Lists of inputs in short form, such as 3RU. */
public final class Route {
    private Route() {}

    public static String expand(String route) {
        if (!route.matches("([0-9]*[UDLR])*")) {
            throw new IllegalArgumentException("not a route: " + route);
        }
        StringBuilder steps = new StringBuilder();
        int start = 0;
        for (int at = 0; at < route.length(); at++) {
            if (!Character.isDigit(route.charAt(at))) {
                int times = start == at ? 1 : Integer.parseInt(route.substring(start, at));
                steps.append(route.substring(at, at + 1).repeat(times));
                start = at + 1;
            }
        }
        return steps.toString();
    }

    public static int length(String route) {
        return expand(route).length();
    }
}
