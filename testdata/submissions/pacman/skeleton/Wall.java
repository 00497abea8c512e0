public class Wall extends MazeElement {
}
