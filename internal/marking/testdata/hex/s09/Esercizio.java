// Cognome Nome 100009
import java.io.*;
import java.util.*;

public class Esercizio {
    static final String VERDE = "\u001B[32m", ROSSO = "\u001B[31m", FINE = "\u001B[0m";

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("Uso: java Esercizio <file> <x|o>");
            System.exit(2);
        }
        Tavola t = new Tavola(args[0]);
        List<String> catena = t.catena(args[1].toLowerCase().charAt(0));
        if (catena == null) System.out.println(ROSSO + "Nessuna vittoria per " + args[1] + FINE);
        else {
            System.out.println(VERDE + args[1].toUpperCase() + " HA VINTO" + FINE + " con la sequenza:");
            System.out.println("  " + String.join(" -> ", catena));
            System.out.println("(" + catena.size() + " pedine)");
        }
    }
}

class Tavola {
    private final List<String> righe = new ArrayList<>();

    Tavola(String file) throws IOException {
        try (BufferedReader b = new BufferedReader(new FileReader(file))) {
            b.lines().skip(1).limit(9).forEach(l -> righe.add(l.toLowerCase().replaceAll("[^.ox]", "")));
        }
    }

    List<String> catena(char g) {
        int[] prec = new int[81];
        Arrays.fill(prec, -2);
        Stack<int[]> daFare = new Stack<>();
        for (int i = 0; i < 9; i++) daFare.push(g == 'x' ? new int[] {i, 0, -1} : new int[] {0, i, -1});
        while (!daFare.empty()) {
            int[] e = daFare.pop();
            int r = e[0], c = e[1], id = r * 9 + c;
            if (r < 0 || c < 0 || r > 8 || c > 8 || prec[id] != -2 || righe.get(r).charAt(c) != g) continue;
            prec[id] = e[2];
            if ((g == 'x' ? c : r) == 8) {
                List<String> l = new ArrayList<>();
                for (; id >= 0; id = prec[id]) l.add(0, (char) ('A' + id % 9) + "" + (id / 9 + 1));
                return l;
            }
            for (int a = -1; a < 2; a++)
                for (int b = -1; b < 2; b++)
                    if (a != b) daFare.push(new int[] {r + a, c + b, id});
        }
        return null;
    }
}
