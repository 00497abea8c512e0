public class Empty extends MazeElement {
}
