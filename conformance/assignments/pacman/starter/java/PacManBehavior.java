/** How Pac-Man moves. */
public class PacManBehavior extends Behavior {
}
