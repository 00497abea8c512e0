/** How Inky moves. */
public class InkyBehavior extends Behavior {
}
