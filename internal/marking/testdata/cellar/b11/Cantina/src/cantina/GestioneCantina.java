package cantina;

import java.io.*;
import java.util.*;

public class GestioneCantina {
	static final String PERCORSO = "dati/vini.txt";
	static ArrayList<Vino> lista = new ArrayList<Vino>();

	static String leggiStringa(String messaggio) {
		System.out.println(messaggio);
		return new Scanner(System.in).nextLine();
	}

	static int leggiIntero(String messaggio) {
		System.out.println(messaggio);
		return new Scanner(System.in).nextInt();
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new FileReader(PERCORSO));
		String riga;
		while ((riga = br.readLine()) != null) {
			try {
				String[] c = riga.split(";");
				lista.add(new Vino(c[0], Integer.parseInt(c[1])));
			} catch (RuntimeException e) {
				System.out.println("Questa riga non è corretta: " + riga);
			}
		}
		br.close();
		for (Vino v : lista)
			System.out.println(v);

		String nome = leggiStringa("Inserisci il nome del vino consegnato:");
		int n = leggiIntero("Inserisci la quantità:");
		boolean presente = false;
		for (Vino v : lista) {
			if (v.getNome().equalsIgnoreCase(nome)) {
				v.aggiungi(n);
				presente = true;
			}
		}
		if (!presente)
			lista.add(new Vino(nome, n));

		System.out.println("Ora in cantina ci sono:");
		PrintWriter pw = new PrintWriter(PERCORSO);
		for (Vino v : lista) {
			System.out.println(v);
			pw.println(v.getNome() + ";" + v.getBottiglie());
		}
		pw.close();
	}
}
