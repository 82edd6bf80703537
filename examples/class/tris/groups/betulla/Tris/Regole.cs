class Regole
{
    // BB - controllo del tris
    static bool Uguali(char[] t, int da, int passo)
    {
        return t[da] != ' ' && t[da] == t[da + passo] && t[da] == t[da + 2 * passo];
    }

    public static char Esito(char[] t)
    {
        int mosse = 0;
        for (int k = 0; k < 3; k++)
        {
            if (Uguali(t, 3 * k, 1)) return t[3 * k];
            if (Uguali(t, k, 3)) return t[k];
        }
        // le diagonali passano tutte e due dal centro, meno male
        if (Uguali(t, 0, 4) || Uguali(t, 2, 2)) return t[4];
        if (new string(t).IndexOf(' ') >= 0) return ' ';
        return Spareggio(t);
    }

    // BG - coppie
    static char Spareggio(char[] t)
    {
        bool[] presa = new bool[9];
        int punti = 0;
        for (int k = 0; k < 9; k++)
        {
            int vicina = k % 3 < 2 && t[k + 1] == t[k] && !presa[k + 1] ? k + 1 : k + 3;
            if (presa[k] || vicina > 8 || t[vicina] != t[k]) continue;
            presa[vicina] = true;
            punti += t[k] == 'X' ? 1 : -1;
        }
        if (punti == 0) return '=';
        return punti > 0 ? 'X' : 'O';
    }
}
