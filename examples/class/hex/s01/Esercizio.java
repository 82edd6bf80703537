//Cognome Nome 100001
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] t = new char[9][9];
    static boolean[][] visto = new boolean[9][9];
    static ArrayList<String> seq = new ArrayList<>();
    static int[] dr = {0, -1, 1, -1, 1, 0};
    static int[] dc = {1, 1, 0, 0, -1, -1};

    static boolean cerca(int r, int c, char g) {
        if (r < 0 || c < 0 || r > 8 || c > 8 || visto[r][c] || t[r][c] != g) return false;
        visto[r][c] = true;
        seq.add("" + (char) ('A' + c) + (r + 1));
        if (g == 'x' ? c == 8 : r == 8) return true;
        for (int k = 0; k < 6; k++)
            if (cerca(r + dr[k], c + dc[k], g)) return true;
        seq.remove(seq.size() - 1);
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(args[0]));
        in.readLine();
        for (int r = 0; r < 9; r++) {
            String[] p = in.readLine().trim().toLowerCase().split("\\s+");
            for (int c = 0; c < 9; c++) t[r][c] = p[c + 1].charAt(0);
        }
        in.close();
        char g = args[1].toLowerCase().charAt(0);
        for (int i = 0; i < 9; i++) {
            if (g == 'x' ? cerca(i, 0, g) : cerca(0, i, g)) {
                System.out.println(g + " ha vinto con la sequenza " + String.join(", ", seq));
                return;
            }
        }
        System.out.println(g + " non ha vinto");
    }
}
