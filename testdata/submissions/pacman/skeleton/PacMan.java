public class PacMan extends MobileElement {
}
