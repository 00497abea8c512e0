public class Pill extends MazeElement {
}
