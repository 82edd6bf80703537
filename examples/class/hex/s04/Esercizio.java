//Cognome Nome 100004
import java.io.*;
import java.util.*;

class Esercizio {
    static char m[][] = new char[11][11];
    static Stack<String> pila = new Stack<String>();

    static boolean percorso(int y, int x, char s) {
        if (m[y][x] != s) return false;
        m[y][x] = '#';
        pila.push((char) ('A' + x - 1) + "" + y);
        if ((s == 'x' && x == 9) || (s == 'o' && y == 9)) return true;
        boolean ok;
        if (s == 'x')
            ok = percorso(y, x + 1, s) || percorso(y - 1, x + 1, s) || percorso(y + 1, x, s) || percorso(y - 1, x, s);
        else
            ok = percorso(y + 1, x, s) || percorso(y + 1, x - 1, s) || percorso(y, x + 1, s) || percorso(y, x - 1, s);
        if (!ok) pila.pop();
        return ok;
    }

    public static void main(String a[]) {
        try (Scanner f = new Scanner(new FileReader(a[0]))) {
            f.nextLine();
            for (int y = 1; y <= 9; y++) {
                f.nextInt();
                for (int x = 1; x <= 9; x++) m[y][x] = Character.toLowerCase(f.next().charAt(0));
            }
        } catch (IOException e) {
            System.out.println("File non trovato");
            return;
        }
        char s = a[1].charAt(0);
        boolean vinto = false;
        for (int i = 1; i <= 9 && !vinto; i++) vinto = s == 'x' ? percorso(i, 1, s) : percorso(1, i, s);
        if (vinto) {
            System.out.print(s + " ha vinto con la sequenza ");
            for (String c : pila) System.out.print(c + " ");
            System.out.println();
        } else System.out.println(s + " ha perso");
    }
}
