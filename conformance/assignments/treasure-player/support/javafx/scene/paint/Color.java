package javafx.scene.paint;

/** A stand-in, which needs no display. */
public final class Color extends Paint {
    public Color(double red, double green, double blue, double opacity) {}

    public static final Color ALICEBLUE = named(), ANTIQUEWHITE = named(), AQUA = named(), AQUAMARINE = named(),
            AZURE = named(), BEIGE = named(), BISQUE = named(), BLACK = named(), BLANCHEDALMOND = named(),
            BLUE = named(), BLUEVIOLET = named(), BROWN = named(), BURLYWOOD = named(), CADETBLUE = named(),
            CHARTREUSE = named(), CHOCOLATE = named(), CORAL = named(), CORNFLOWERBLUE = named(),
            CORNSILK = named(), CRIMSON = named(), CYAN = named(), DARKBLUE = named(), DARKCYAN = named(),
            DARKGOLDENROD = named(), DARKGRAY = named(), DARKGREEN = named(), DARKGREY = named(),
            DARKKHAKI = named(), DARKMAGENTA = named(), DARKOLIVEGREEN = named(), DARKORANGE = named(),
            DARKORCHID = named(), DARKRED = named(), DARKSALMON = named(), DARKSEAGREEN = named(),
            DARKSLATEBLUE = named(), DARKSLATEGRAY = named(), DARKSLATEGREY = named(), DARKTURQUOISE = named(),
            DARKVIOLET = named(), DEEPPINK = named(), DEEPSKYBLUE = named(), DIMGRAY = named(), DIMGREY = named(),
            DODGERBLUE = named(), FIREBRICK = named(), FLORALWHITE = named(), FORESTGREEN = named(),
            FUCHSIA = named(), GAINSBORO = named(), GHOSTWHITE = named(), GOLD = named(), GOLDENROD = named(),
            GRAY = named(), GREEN = named(), GREENYELLOW = named(), GREY = named(), HONEYDEW = named(),
            HOTPINK = named(), INDIANRED = named(), INDIGO = named(), IVORY = named(), KHAKI = named(),
            LAVENDER = named(), LAVENDERBLUSH = named(), LAWNGREEN = named(), LEMONCHIFFON = named(),
            LIGHTBLUE = named(), LIGHTCORAL = named(), LIGHTCYAN = named(), LIGHTGOLDENRODYELLOW = named(),
            LIGHTGRAY = named(), LIGHTGREEN = named(), LIGHTGREY = named(), LIGHTPINK = named(),
            LIGHTSALMON = named(), LIGHTSEAGREEN = named(), LIGHTSKYBLUE = named(), LIGHTSLATEGRAY = named(),
            LIGHTSLATEGREY = named(), LIGHTSTEELBLUE = named(), LIGHTYELLOW = named(), LIME = named(),
            LIMEGREEN = named(), LINEN = named(), MAGENTA = named(), MAROON = named(), MEDIUMAQUAMARINE = named(),
            MEDIUMBLUE = named(), MEDIUMORCHID = named(), MEDIUMPURPLE = named(), MEDIUMSEAGREEN = named(),
            MEDIUMSLATEBLUE = named(), MEDIUMSPRINGGREEN = named(), MEDIUMTURQUOISE = named(),
            MEDIUMVIOLETRED = named(), MIDNIGHTBLUE = named(), MINTCREAM = named(), MISTYROSE = named(),
            MOCCASIN = named(), NAVAJOWHITE = named(), NAVY = named(), OLDLACE = named(), OLIVE = named(),
            OLIVEDRAB = named(), ORANGE = named(), ORANGERED = named(), ORCHID = named(), PALEGOLDENROD = named(),
            PALEGREEN = named(), PALETURQUOISE = named(), PALEVIOLETRED = named(), PAPAYAWHIP = named(),
            PEACHPUFF = named(), PERU = named(), PINK = named(), PLUM = named(), POWDERBLUE = named(),
            PURPLE = named(), RED = named(), ROSYBROWN = named(), ROYALBLUE = named(), SADDLEBROWN = named(),
            SALMON = named(), SANDYBROWN = named(), SEAGREEN = named(), SEASHELL = named(), SIENNA = named(),
            SILVER = named(), SKYBLUE = named(), SLATEBLUE = named(), SLATEGRAY = named(), SLATEGREY = named(),
            SNOW = named(), SPRINGGREEN = named(), STEELBLUE = named(), TAN = named(), TEAL = named(),
            THISTLE = named(), TOMATO = named(), TRANSPARENT = named(), TURQUOISE = named(), VIOLET = named(),
            WHEAT = named(), WHITE = named(), WHITESMOKE = named(), YELLOW = named(), YELLOWGREEN = named();
    private static Color named() { return new Color(0, 0, 0, 1); }
    public static Color rgb(int red, int green, int blue) { return named(); }
    public static Color rgb(int red, int green, int blue, double opacity) { return named(); }
    public static Color color(double red, double green, double blue) { return named(); }
    public static Color color(double red, double green, double blue, double opacity) { return named(); }
    public static Color hsb(double hue, double saturation, double brightness) { return named(); }
    public static Color hsb(double hue, double saturation, double brightness, double opacity) { return named(); }
    public static Color gray(double level) { return named(); }
    public static Color gray(double level, double opacity) { return named(); }
    public static Color grayRgb(int level) { return named(); }
    public static Color web(String name) { return named(); }
    public static Color web(String name, double opacity) { return named(); }
    public static Color valueOf(String name) { return named(); }
    public Color brighter() { return this; }
    public Color darker() { return this; }
    public Color saturate() { return this; }
    public Color desaturate() { return this; }
    public Color invert() { return this; }
    public Color grayscale() { return this; }
    public Color deriveColor(double hue, double saturation, double brightness, double opacity) { return this; }
    public Color interpolate(Color other, double share) { return this; }
    public double getRed() { return 0; }
    public double getGreen() { return 0; }
    public double getBlue() { return 0; }
    public double getOpacity() { return 0; }
    public double getHue() { return 0; }
    public double getSaturation() { return 0; }
    public double getBrightness() { return 0; }
}
