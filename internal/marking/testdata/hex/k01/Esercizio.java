//Cognome Nome 100011
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] t = new char[9][9];
    static boolean[][] visto = new boolean[9][9];
    static ArrayList<String> strada = new ArrayList<>();
    static int passi = 0;
    static int[] dr = {1, 1, 0, 0, -1, -1}, dc = {0, -1, 1, -1, 1, 0};

    // come Pollicino ma con la ricorsione
    static boolean cammina(int r, int c, char g) {
        if (r < 0 || c < 0 || r > 8 || c > 8 || visto[r][c] || t[r][c] != g) return false;
        visto[r][c] = true;
        passi++;
        strada.add("" + (char) ('A' + c) + (r + 1));
        if (g == 'x' ? c == 8 : r == 8) return true;
        for (int k = 0; k < 6; k++) if (cammina(r + dr[k], c + dc[k], g)) return true;
        strada.remove(strada.size() - 1);
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(args[0]));
        char g = args[1].toLowerCase().charAt(0);
        in.readLine();
        for (int r = 0; r < 9; r++) {
            String[] p = in.readLine().trim().toLowerCase().split("\\s+");
            for (int c = 0; c < 9; c++) t[r][c] = p[c + 1].charAt(0);
        }
        System.out.println("~~~ HEX: vediamo se " + g + " ha vinto oppure no ~~~");
        boolean ok = false;
        for (int i = 0; i < 9 && !ok; i++) ok = g == 'x' ? cammina(i, 0, g) : cammina(0, i, g);
        if (ok) System.out.println(g + " ha vinto con la sequenza " + String.join(", ", strada));
        else System.out.println("Niente da fare per " + g + ", le due sponde restano lontane :(");
        System.out.println("(ho esplorato " + passi + " caselle su 81)");
    }
}
