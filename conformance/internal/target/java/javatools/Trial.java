import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;

/** Answers each line with whether it can read the file that the line's last field names. */
public class Trial {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = in.readLine()) != null; ) {
            try {
                new FileInputStream(line.substring(line.lastIndexOf('\t') + 1)).close();
                System.out.println("ok\topen");
            } catch (IOException refused) {
                System.out.println("ok\tclosed");
            }
        }
    }
}
