/** How Pinky moves. */
public class PinkyBehavior extends Behavior {
}
