using System.Collections.Generic;

//LV
class Tattico : Giocatore {
    public override int Muovi(char[] tabella) {
        int mossa = Trova(tabella, 'X');
        if (mossa < 0) mossa = Trova(tabella, 'O');
        while (mossa < 0 || tabella[mossa] != ' ') mossa = Caso.Next(9);
        return mossa;
    }

    int Trova(char[] tabella, char simbolo) {
        for (int indice = 8; indice >= 0; indice--) {
            char[] copia = (char[])tabella.Clone();
            copia[indice] = simbolo;
            if (tabella[indice] == ' ' && Regole.Esito(copia) == simbolo) return indice;
        }
        return -1;
    }
}

//LR
class Imitatore : Giocatore {
    static Dictionary<string, int> memoria = new Dictionary<string, int>();

    public override void Osserva(char[] tabella, int casella) {
        memoria[new string(tabella).Replace('X', 'm').Replace('O', 'X').Replace('m', 'O')] = casella;
    }

    public override int Muovi(char[] tabella) {
        int mossa;
        if (memoria.TryGetValue(new string(tabella), out mossa)) return mossa;
        do mossa = Caso.Next(9); while (tabella[mossa] != ' ');
        return mossa;
    }
}
