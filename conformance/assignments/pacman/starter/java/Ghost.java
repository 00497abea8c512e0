/** A ghost of any colour. */
public class Ghost extends MobileElement {
}
