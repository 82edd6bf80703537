//Cognome Nome 12345
import java.io.File;
import java.util.ArrayList;
import java.util.Scanner;

public class Esercizio {
    static class Cella {
        int riga, col;
        boolean usata;
        Cella(int r, int c) { riga = r; col = c; }
        boolean tocca(Cella a) {
            int dr = a.riga - riga, dc = a.col - col;
            return Math.abs(dr) <= 1 && Math.abs(dc) <= 1 && dr != dc;
        }
        public String toString() { return "" + (char) ('A' + col - 1) + riga; }
    }

    static ArrayList<Cella> mie = new ArrayList<>();
    static ArrayList<Cella> cammino = new ArrayList<>();
    static boolean orizzontale;

    static boolean prova(Cella c) {
        c.usata = true;
        cammino.add(c);
        if ((orizzontale ? c.col : c.riga) == 9) return true;
        for (Cella a : mie)
            if (!a.usata && c.tocca(a) && prova(a)) return true;
        cammino.remove(c);
        return false;
    }

    public static void main(String[] args) throws Exception {
        String g = args[1].toUpperCase();
        orizzontale = g.equals("X");
        System.out.println("========= HEX =========");
        Scanner s = new Scanner(new File(args[0]));
        System.out.println(s.nextLine());
        for (int r = 1; r <= 9; r++) {
            String l = s.nextLine();
            System.out.println(l);
            for (int c = 1; c <= 9; c++)
                if (Character.toUpperCase(l.trim().charAt(2 * c + 1)) == g.charAt(0)) mie.add(new Cella(r, c));
        }
        System.out.println("\nVediamo se " + g + " ha vinto...");
        Thread.sleep(1000);
        for (Cella c : mie) {
            if ((orizzontale ? c.col : c.riga) == 1 && !c.usata && prova(c)) {
                System.out.print("Complimenti! " + g + " ha vinto con la sequenza ");
                for (int i = 0; i < cammino.size(); i++)
                    System.out.print((i > 0 ? ", " : "") + cammino.get(i));
                System.out.println();
                return;
            }
        }
        System.out.println("No, " + g + " non ha vinto :(");
    }
}
