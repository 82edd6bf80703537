package battaglianavale;

import java.util.Scanner;

public class Gioco {
    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        Campo campo = new Campo();
        while (true) {
            System.out.println("+--------------------+\n| 1 Carica da file   |\n| 2 Visualizza       |\n| 3 Spara            |\n| 4 Salva su file    |\n| 0 Termina          |\n+--------------------+");
            try {
                switch (in.next()) {
                    case "1": campo.carica("risorse/campo.txt"); break;
                    case "2": System.out.print(campo); break;
                    case "3":
                        System.out.print("Lettera della riga (A-H): ");
                        int r = in.next().toUpperCase().charAt(0) - 'A';
                        System.out.print("Numero della colonna (1-8): ");
                        int c = Integer.parseInt(in.next()) - 1;
                        Thread.sleep(400);
                        System.out.println("Esito: " + campo.spara(r, c));
                        break;
                    case "4": campo.salva("risorse/campo.txt"); break;
                    case "0": return;
                }
            } catch (java.io.IOException e) {
                System.out.println("Problema con il file");
            } catch (NumberFormatException e) {
                System.out.println("Devi inserire un numero");
            }
        }
    }
}
