/** A pill, which gives power. */
public class Pill extends MazeElement {
}
