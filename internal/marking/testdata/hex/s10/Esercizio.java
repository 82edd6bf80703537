//Cognome Nome 100010
package esame;

import java.io.File;
import java.util.Scanner;

public class Esercizio {
    static String[][] b = new String[9][9];
    static String player;
    static String result = "";

    static boolean walk(int r, int c, int fromR, int fromC, String path) {
        if (r < 0 || c < 0 || r > 8 || c > 8 || !b[r][c].equalsIgnoreCase(player)) return false;
        path += (path.isEmpty() ? "" : ", ") + (char) ('A' + c) + (r + 1);
        if (player.equals("x") ? c == 8 : r == 8) {
            result = path;
            return true;
        }
        int[][] next = {{r, c + 1}, {r + 1, c}, {r - 1, c + 1}, {r + 1, c - 1}, {r - 1, c}, {r, c - 1}};
        for (int[] n : next) {
            if (n[0] == fromR && n[1] == fromC) continue;
            if (walk(n[0], n[1], r, c, path)) return true;
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        player = args[1];
        Scanner s = new Scanner(new File(args[0]));
        s.nextLine();
        for (int r = 0; r < 9; r++) {
            s.next();
            for (int c = 0; c < 9; c++) b[r][c] = s.next();
        }
        for (int i = 0; i < 9; i++)
            if (player.equals("x") ? walk(i, 0, -1, -1, "") : walk(0, i, -1, -1, "")) break;
        if (result.isEmpty()) System.out.println(player + " did not win");
        else System.out.println(player + " ha vinto con la sequenza " + result);
    }
}
