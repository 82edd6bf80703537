//Cognome Nome 12345
import java.io.*;
import java.util.*;

public class Esercizio {

    static List<String> righe = new ArrayList<>();
    static Set<String> passate = new HashSet<>();
    static LinkedList<String> soluzione = new LinkedList<>();

    static boolean segui(int r, int c, char segno) {
        if (r < 0 || r > 8 || c < 0 || c > 8 || righe.get(r).charAt(c) != segno) return false;
        String nome = "ABCDEFGHI".substring(c, c + 1) + (r + 1);
        if (!passate.add(nome)) return false;
        soluzione.addLast(nome);
        if (segno == 'x' && c == 8) return true;
        if (segno == 'o' && r == 8) return true;
        for (int dr = -1; dr < 2; dr++)
            for (int dc = -1; dc < 2; dc++)
                if (dr != dc && segui(r + dr, c + dc, segno)) return true;
        soluzione.removeLast();
        return false;
    }

    public static void main(String[] args) throws FileNotFoundException {
        Scanner input = new Scanner(new File(args[0]));
        input.nextLine();
        while (input.hasNextLine()) righe.add(input.nextLine().toLowerCase().replaceAll("[^xo.]", ""));
        char segno = args[1].toLowerCase().charAt(0);

        // casella di partenza
        int r = 0, c = 0;
        if (segno == 'x') {
            while (r < 9 && righe.get(r).charAt(0) != 'x') r++;
        } else {
            c = righe.get(0).indexOf('o');
        }
        if (segui(r, c, segno))
            System.out.println(segno + " ha vinto con la sequenza " + String.join(", ", soluzione));
        else
            System.out.println(segno + " non ha vinto la partita");
    }
}
