package schedina;

import java.util.Scanner;

public class Schedina {

    static String leggi(String messaggio) {
        Scanner tastiera = new Scanner(System.in);
        System.out.println(messaggio);
        return tastiera.nextLine().trim().toUpperCase();
    }

    public static void main(String[] args) {
        String[] colonna = new String[5];
        int uno = 0, due = 0, ics = 0;
        for (int i = 0; i < colonna.length; i++) {
            colonna[i] = leggi("Come è finita la partita " + (i + 1) + "? [1/X/2]");
            switch (colonna[i]) {
                case "1": uno++; break;
                case "2": due++; break;
                case "X": ics++; break;
                default:
                    System.out.println("Valore errato!");
                    i--;
            }
        }
        System.out.println("Colonna: " + String.join(" | ", colonna));
        System.out.println("La squadra di casa ha vinto " + uno + " volte");
        System.out.println("La squadra ospite ha vinto " + due + " volte");
        System.out.println("Le partite pareggiate sono " + ics);
    }
}
