//Cognome Nome 100231
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] t = new char[9][9];
    static boolean[][] visto = new boolean[9][9];
    static LinkedList<String> seq = new LinkedList<>();
    static char g;

    static boolean cerca(int r, int c) {
        if (r < 0 || c < 0 || r > 8 || c > 8) return false;
        if (visto[r][c] || t[r][c] != g) return false;
        visto[r][c] = true;
        seq.addLast("" + (char) ('A' + c) + (r + 1));
        if (g == 'x' && c == 8 || g == 'o' && r == 8) return true;
        if (cerca(r-1, c) || cerca(r-1, c+1) || cerca(r, c+1) || cerca(r+1, c) || cerca(r+1, c-1) || cerca(r, c-1))
            return true;
        seq.removeLast();
        return false;
    }

    public static void main(String[] args) throws IOException {
        g = args[1].charAt(0);
        BufferedReader in = new BufferedReader(new FileReader(args[0]));
        in.readLine();
        for (int i = 0; i < 9; i++) {
            StringTokenizer st = new StringTokenizer(in.readLine().toLowerCase());
            st.nextToken();
            for (int j = 0; j < 9; j++) t[i][j] = st.nextToken().charAt(0);
        }
        in.close();
        for (int k = 0; k < 9; k++)
            if (g == 'x' ? cerca(k, 0) : cerca(0, k)) {
                System.out.println(g + " ha vinto con la sequenza " + String.join(", ", seq));
                return;
            }
        System.out.println("Nessuna sequenza vincente per " + g);
    }
}
