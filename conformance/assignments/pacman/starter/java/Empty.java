/** A cell with nothing in it. */
public class Empty extends MazeElement {
}
