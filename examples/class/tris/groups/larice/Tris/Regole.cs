class Regole {
    //LB
    static bool InFila(char[] tabella, int inizio, int salto) {
        return tabella[inizio] != ' ' && tabella[inizio] == tabella[inizio + salto] && tabella[inizio] == tabella[inizio + 2 * salto];
    }

    public static char Esito(char[] tabella) {
        for (int indice = 0; indice < 3; indice++) {
            if (InFila(tabella, 3 * indice, 1)) return tabella[3 * indice];
            if (InFila(tabella, indice, 3)) return tabella[indice];
        }
        // le diagonali passano tutte e due dal centro, meno male
        if (InFila(tabella, 0, 4) || InFila(tabella, 2, 2)) return tabella[4];
        if (new string(tabella).IndexOf(' ') >= 0) return ' ';
        return ContaCoppie(tabella);
    }

    //LG
    static char ContaCoppie(char[] tabella) {
        bool[] usata = new bool[9];
        int saldo = 0;
        for (int indice = 0; indice < 9; indice++) {
            int accanto = indice % 3 < 2 && tabella[indice + 1] == tabella[indice] && !usata[indice + 1] ? indice + 1 : indice + 3;
            if (usata[indice] || accanto > 8 || tabella[accanto] != tabella[indice]) continue;
            usata[accanto] = true;
            saldo += tabella[indice] == 'X' ? 1 : -1;
        }
        if (saldo == 0) return '=';
        return saldo > 0 ? 'X' : 'O';
    }
}
