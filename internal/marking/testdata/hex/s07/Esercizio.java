//Cognome Nome 100007
import java.io.*;
import java.util.*;

public class Esercizio {
    static char[][] griglia = new char[9][];

    static boolean trova(int r, int c, char p, Vector<String> v) {
        if (r < 0 || r > 8 || c < 0 || c > 8 || griglia[r][c] != p) return false;
        String nome = (char) (c + 65) + "" + (r + 1);
        System.out.println("DEBUG visito " + nome);
        griglia[r][c] = '-';
        if ((p == 'X' && c == 8) || (p == 'O' && r == 8)
                || trova(r + 1, c, p, v) || trova(r + 1, c - 1, p, v) || trova(r, c - 1, p, v)
                || trova(r - 1, c, p, v) || trova(r - 1, c + 1, p, v) || trova(r, c + 1, p, v)) {
            v.add(0, nome);
            return true;
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        System.out.println("apro " + args[0] + ", controllo se " + args[1] + " ha vinto...");
        Scanner in = new Scanner(new File(args[0]));
        in.nextLine();
        for (int r = 0; r < 9; r++) griglia[r] = in.nextLine().toUpperCase().replaceAll("[0-9\\s]", "").toCharArray();
        char p = args[1].toUpperCase().charAt(0);
        Vector<String> v = new Vector<>();
        boolean trovato = false;
        for (int i = 0; i < 9 && !trovato; i++) {
            trovato = p == 'X' ? trova(i, 0, p, v) : trova(0, i, p, v);
            System.out.println("DEBUG partenza " + i + " trovato=" + trovato);
        }
        if (trovato) System.out.println(args[1] + " ha vinto con la sequenza " + String.join(",", v));
        else System.out.println("Mi dispiace, " + args[1] + " non ha vinto :(");
    }
}
