//Cognome Nome 100031
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] t = new char[9][9];
    static boolean[][] visto = new boolean[9][9];
    static ArrayList<String> strada = new ArrayList<>();

    static boolean cerca(int r, int c, char g) {
        if (r < 0 || r > 8 || c < 0 || c > 8) return false;
        if (visto[r][c] || t[r][c] != g) return false;
        visto[r][c] = true;
        strada.add("" + (char) ('A' + c) + (r + 1));
        if (g == 'x' && c == 8 || g == 'o' && r == 8) return true;
        if (cerca(r, c + 1, g) || cerca(r + 1, c, g) || cerca(r - 1, c + 1, g)
                || cerca(r + 1, c - 1, g) || cerca(r - 1, c, g) || cerca(r, c - 1, g)) return true;
        strada.remove(strada.size() - 1);
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(args[0]));
        char g = args[1].toLowerCase().charAt(0);
        in.readLine();
        for (int i = 0; i < 9; i++) {
            StringTokenizer st = new StringTokenizer(in.readLine().toLowerCase());
            st.nextToken();
            for (int j = 0; j < 9; j++) t[i][j] = st.nextToken().charAt(0);
        }
        in.close();
        for (int i = 0; i < 9; i++) {
            if (g == 'x' ? cerca(i, 0, g) : cerca(0, i, g)) {
                System.out.println(g + " ha vinto con la sequenza " + String.join(", ", strada));
                return;
            }
        }
        System.out.println("Nessuna sequenza vincente per " + g);
    }
}
