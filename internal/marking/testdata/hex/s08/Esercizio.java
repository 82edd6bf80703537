//Cognome Nome 100008
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] tab = new char[9][9];

    static void leggi(String nome) {
        BufferedReader r = new BufferedReader(new FileReader(nome));
        r.readLine();
        for (int i = 0; i < 9; i++) {
            String[] pezzi = r.readLine().trim().toLowerCase().split(" +");
            for (int j = 0; j < 9; j++) tab[i][j] = pezzi[j + 1].charAt(0);
        }
    }

    static String cerca(int i, int j, char g) {
        if (i < 0 || j < 0 || i > 8 || j > 8 || tab[i][j] != g) return "";
        tab[i][j] = '.';
        String c = "" + (char) ('A' + j) + (i + 1);
        if ((g == 'x' ? j : i) == 8) return c;
        int[][] mosse = {{0, 1}, {1, 0}, {-1, 1}, {1, -1}, {0, -1}, {-1, 0}};
        for (int[] m : mosse) {
            String s = cerca(i + m[0], j + m[1], g);
            if (!s.isEmpty()) return c + ", " + s;
        }
        return "";
    }

    public static void main(String[] args) {
        leggi(args[0]);
        char g = args[1].charAt(0);
        String s = "";
        for (int k = 0; k < 9 && s.isEmpty(); k++) s = g == 'x' ? cerca(k, 0, g) : cerca(0, k, g);
        System.out.println(s.isEmpty() ? g + " non ha vinto" : g + " ha vinto con la sequenza " + s);
    }
}
