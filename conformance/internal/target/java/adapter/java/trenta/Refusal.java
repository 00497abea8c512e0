package trenta;

/** Says that an expression cannot be evaluated on this submission, which has thrown nothing. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    /** "missing" for a class or member that is not there, "error" for a value that cannot be used. */
    final String kind;
    /** The name of what is missing. */
    final String member;

    private Refusal(String kind, String member, String message) {
        super(message, null, false, false);
        this.kind = kind;
        this.member = member;
    }

    static Refusal missing(String member, String message) {
        return new Refusal("missing", member, message);
    }

    static Refusal unusable(String message) {
        return new Refusal("error", "", message);
    }
}
