/** How Clyde moves. */
public class ClydeBehavior extends Behavior {
}
