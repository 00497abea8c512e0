/** A wall. */
public class Wall extends MazeElement {
}
