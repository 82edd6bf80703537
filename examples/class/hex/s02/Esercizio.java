//Cognome Nome 100002
import java.io.File;
import java.util.Scanner;

public class Esercizio {
    static String[] campo = new String[9];
    static boolean[][] passato = new boolean[9][9];
    static char gioc;

    static String vai(int i, int j) {
        if (i < 0 || i > 8 || j < 0 || j > 8) return null;
        if (passato[i][j] || campo[i].charAt(j) != gioc) return null;
        passato[i][j] = true;
        String qui = "ABCDEFGHI".charAt(j) + "" + (i + 1);
        if (gioc == 'x' && j == 8 || gioc == 'o' && i == 8) return qui;
        for (int a = -1; a <= 1; a++) {
            for (int b = -1; b <= 1; b++) {
                String resto = vai(i + a, j + b);
                if (resto != null) return qui + ", " + resto;
            }
        }
        return null;
    }

    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(new File(args[0]));
        sc.nextLine();
        for (int i = 0; i < 9; i++) campo[i] = sc.nextLine().toLowerCase().replaceAll("[^xo.]", "");
        gioc = args[1].charAt(0);
        String ris = null;
        for (int k = 0; k < 9 && ris == null; k++) ris = gioc == 'x' ? vai(k, 0) : vai(0, k);
        if (ris == null) System.out.println("Nessuna sequenza vincente per " + gioc);
        else System.out.println(gioc + " ha vinto con la sequenza " + ris);
    }
}
