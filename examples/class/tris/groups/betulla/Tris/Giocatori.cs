using System.Collections.Generic;

// BB - la macchina
class Tattico : Giocatore
{
    public override int Muovi(char[] t)
    {
        int scelta = Cerca(t, 'X');
        if (scelta < 0) scelta = Cerca(t, 'O');
        while (scelta < 0 || t[scelta] != ' ') scelta = Caso.Next(9);
        return scelta;
    }

    int Cerca(char[] t, char segno)
    {
        for (int k = 8; k >= 0; k--)
        {
            char[] prova = (char[])t.Clone();
            prova[k] = segno;
            if (t[k] == ' ' && Regole.Esito(prova) == segno) return k;
        }
        return -1;
    }
}

// BR - imitazione
class Imitatore : Giocatore
{
    static Dictionary<string, int> ricordi = new Dictionary<string, int>();

    public override void Osserva(char[] t, int casella)
    {
        ricordi[new string(t).Replace('X', 'm').Replace('O', 'X').Replace('m', 'O')] = casella;
    }

    public override int Muovi(char[] t)
    {
        int scelta;
        if (ricordi.TryGetValue(new string(t), out scelta)) return scelta;
        do scelta = Caso.Next(9); while (t[scelta] != ' ');
        return scelta;
    }
}
