//Cognome Nome 100006
import java.io.*;
import java.util.*;

public class Esercizio {
    private final char[] celle = new char[81];
    private final List<Integer> strada = new ArrayList<>();

    Esercizio(String nomeFile) throws IOException {
        Scanner s = new Scanner(new File(nomeFile));
        int n = 0;
        s.nextLine();
        while (s.hasNextLine())
            for (char c : s.nextLine().toLowerCase().toCharArray())
                if (n < 81 && (c == 'x' || c == 'o' || c == '.')) celle[n++] = c;
    }

    boolean esplora(int r, int c, char g) {
        if (r < 0 || r >= 9 || c < 0 || c >= 9 || celle[r * 9 + c] != g) return false;
        celle[r * 9 + c] = '*';
        strada.add(r * 9 + c);
        if ((g == 'x' ? c : r) == 8) return true;
        return esplora(r - 1, c, g) || esplora(r, c - 1, g) || esplora(r + 1, c - 1, g)
            || esplora(r - 1, c + 1, g) || esplora(r + 1, c, g) || esplora(r, c + 1, g);
    }

    public static void main(String[] args) throws IOException {
        Esercizio e = new Esercizio(args[0]);
        char g = args[1].charAt(0);
        for (int i = 0; i < 9; i++) {
            e.strada.clear();
            if (e.esplora(g == 'x' ? i : 0, g == 'x' ? 0 : i, g)) {
                StringJoiner sj = new StringJoiner(", ");
                for (int p : e.strada) sj.add(String.format("%c%d", 'A' + p % 9, p / 9 + 1));
                System.out.println(g + " ha vinto con la sequenza " + sj);
                return;
            }
        }
        System.out.println(g + " non ha vinto");
    }
}
