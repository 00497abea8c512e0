/** How Blinky moves. */
public class BlinkyBehavior extends Behavior {
}
