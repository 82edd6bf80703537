package cantina;

import java.io.*;
import java.util.*;

public class Main {
	static ArrayList<Vino> vini = new ArrayList<Vino>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new FileReader("magazzino.txt"));
		String linea;
		while ((linea = br.readLine()) != null) {
			try {
				String[] p = linea.split(",");
				vini.add(new Vino(p[0], Integer.parseInt(p[1].trim())));
			} catch (RuntimeException e) {
				System.out.println("Scartata la riga: " + linea);
			}
		}
		br.close();
		Scanner sc = new Scanner(System.in);
		int s;
		do {
			System.out.println("\n1 - Elenco vini\n2 - Registra consegna\n3 - Salva ed esci");
			s = Integer.parseInt(sc.nextLine());
			if (s == 2) {
				System.out.print("Nome: ");
				String nome = sc.nextLine();
				System.out.print("Quantità: ");
				int q = Integer.parseInt(sc.nextLine());
				Vino trovato = null;
				for (Vino v : vini)
					if (v.getNome() == nome) trovato = v;
				if (trovato != null) trovato.aggiungi(q);
				else vini.add(new Vino(nome, q));
			}
			if (s == 1 || s == 2)
				for (Vino v : vini) System.out.println(v);
		} while (s != 3);
		PrintWriter pw = new PrintWriter("magazzino.txt");
		for (Vino v : vini) pw.println(v.getNome() + "," + v.getBottiglie());
		pw.close();
	}
}
