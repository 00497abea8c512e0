/** A dot. */
public class Dot extends MazeElement {
}
