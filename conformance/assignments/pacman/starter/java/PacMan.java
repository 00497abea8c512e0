/** Pac-Man. */
public class PacMan extends MobileElement {
}
