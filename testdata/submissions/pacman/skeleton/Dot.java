public class Dot extends MazeElement {
}
