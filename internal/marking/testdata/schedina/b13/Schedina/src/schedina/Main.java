package schedina;

import java.util.Scanner;

public class Main {

	static String leggi(Scanner tastiera, int n) {
		System.out.print("Pronostico " + n + ": ");
		return tastiera.next();
	}

	public static void main(String[] args) {
		Scanner tastiera = new Scanner(System.in);
		String[] segni = new String[5];
		int casa = 0, fuori = 0, pareggi = 0;
		for (int i = 0; i < 5; i++) {
			segni[i] = leggi(tastiera, i + 1);
		}
		System.out.print("Schedina:");
		for (String s : segni) {
			System.out.print(" " + s);
			if (s.equals("1"))
				casa++;
			else if (s == "2")
				fuori++;
			else if (s.equalsIgnoreCase("X"))
				pareggi++;
		}
		System.out.println();
		System.out.println("Vittorie in casa: " + casa);
		System.out.println("Vittorie fuori casa: " + fuori);
		System.out.println("Pareggi: " + pareggi);
	}
}
