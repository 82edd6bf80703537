//Cognome Nome 12345
import java.io.*;
import java.util.Scanner;

public class Esercizio {
    static String[] righe = new String[9];
    static int[][] segno = new int[9][9];
    static String sequenza = "";

    // ritorna true se da qui si può arrivare dall'altra parte
    static boolean avanti(int y, int x, char chi) {
        if (x < 0 || y < 0 || x > 8 || y > 8) return false;
        if (righe[y].charAt(x * 2) != chi || segno[y][x] == 1) return false;
        segno[y][x] = 1;
        String cella = "ABCDEFGHI".substring(x, x + 1) + (y + 1);
        if (x == 8) {
            sequenza = cella;
            return true;
        }
        if (avanti(y - 1, x + 1, chi) || avanti(y, x + 1, chi) || avanti(y + 1, x, chi)
                || avanti(y - 1, x, chi) || avanti(y + 1, x - 1, chi) || avanti(y, x - 1, chi)) {
            sequenza = cella + ", " + sequenza;
            return true;
        }
        return false;
    }

    public static void main(String[] args) throws FileNotFoundException {
        Scanner file = new Scanner(new File(args[0]));
        file.nextLine();
        for (int i = 0; i < 9; i++)
            righe[i] = file.nextLine().trim().substring(3).toLowerCase();
        char chi = args[1].toLowerCase().charAt(0);
        boolean ok = false;
        int i = 0;
        while (i < 9 && !ok) {
            ok = avanti(i, 0, chi);
            i++;
        }
        if (ok) System.out.println(chi + " ha vinto con la sequenza " + sequenza);
        else System.out.println("nessuna vittoria per " + chi);
    }
}
