public class BattleField {
    private BattleFieldElement[][] battlefield;
    private int rows;
    private int columns;
    private String filename;

    public BattleField(String filename) {
    }

    public BattleField(int rows, int columns) {
    }

    public int rows() {
        return 0;
    }

    public int cols() {
        return 0;
    }

    public BattleFieldElement getBattleFieldElement(int x, int y) {
        return null;
    }

    public void setBattleFieldElement(int x, int y, BattleFieldElement element) {
    }

    public void setBattleField(String configuration) {
    }

    public String getBattleField() {
        return null;
    }

    public boolean allAlienCanMove() {
        return false;
    }

    public void allAlienInvert() {
    }

    public String getFilename() {
        return null;
    }

    public void setFilename(String filename) {
    }

    public void write() {
    }

    public void reload() {
    }

    public void backup(String filename) {
    }

    public String toString() {
        return null;
    }

    public void move() {
    }
}
