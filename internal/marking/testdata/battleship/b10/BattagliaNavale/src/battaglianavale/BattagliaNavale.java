package battaglianavale;

import java.io.*;
import java.util.Scanner;

public class BattagliaNavale {

    static int[][] campo = new int[8][8];
    static Scanner input = new Scanner(System.in);

    static int cella(int r, int c) {
        return (r < 0 || r > 7 || c < 0 || c > 7) ? 0 : campo[r][c];
    }

    static void spara() throws InterruptedException {
        System.out.print("Inserisci la colonna (1-8): ");
        int c = input.nextInt() - 1;
        System.out.print("Inserisci la riga (1-8): ");
        int r = input.nextInt() - 1;
        if (r < 0 || r > 7 || c < 0 || c > 7) {
            System.out.println("Hai sparato fuori dalla griglia, colpo annullato");
            return;
        }
        Thread.sleep(500);
        System.out.print("Risultato: ");
        if (campo[r][c] == 0) {
            System.out.println("acqua");
        } else if (campo[r][c] == 2) {
            System.out.println("errore, colpo già sparato");
        } else {
            campo[r][c] = 2;
            int su = r, giu = r, sx = c, dx = c;
            while (cella(su, c) == 2) su--;
            while (cella(giu, c) == 2) giu++;
            while (cella(r, sx) == 2) sx--;
            while (cella(r, dx) == 2) dx++;
            if (cella(su, c) + cella(giu, c) + cella(r, sx) + cella(r, dx) == 0) {
                System.out.println("colpito e affondato");
            } else {
                System.out.println("colpito");
            }
        }
    }

    static void stampa(PrintStream p) {
        for (int[] riga : campo) {
            for (int v : riga) p.print(v + " ");
            p.println();
        }
    }

    public static void main(String[] args) throws Exception {
        int scelta;
        do {
            System.out.println("\n1) Carica campo\n2) Stampa campo\n3) Spara un colpo\n4) Salva campo\n9) Termina");
            scelta = input.nextInt();
            switch (scelta) {
                case 1:
                    try (Scanner f = new Scanner(new File("griglia.txt"))) {
                        for (int i = 0; i < 8; i++)
                            for (int j = 0; j < 8; j++) campo[i][j] = f.nextInt();
                    } catch (FileNotFoundException e) {
                        System.out.println("File non trovato");
                    }
                    break;
                case 2:
                    stampa(System.out);
                    break;
                case 3:
                    spara();
                    break;
                case 4:
                    try (PrintStream p = new PrintStream("griglia.txt")) {
                        stampa(p);
                    }
                    break;
            }
        } while (scelta != 9);
    }
}
