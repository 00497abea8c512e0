public class Ghost extends MobileElement {
}
