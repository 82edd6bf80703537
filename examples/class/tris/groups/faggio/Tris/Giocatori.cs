using System.Collections.Generic;

//FB
class Tattico : Giocatore
{
    public override int Muovi(char[] campo)
    {
        List<int> vuote = new List<int>();
        int parata = -1;
        for (int posto = 0; posto <= 8; ++posto)
        {
            if (campo[posto] != ' ')
                continue;
            vuote.Add(posto);
            campo[posto] = 'O';
            bool vinco = Regole.Esito(campo) == 'O';
            campo[posto] = 'X';
            if (Regole.Esito(campo) == 'X')
                parata = posto;
            campo[posto] = ' ';
            if (vinco)
                return posto;
        }
        return parata != -1 ? parata : vuote[Caso.Next(vuote.Count)];
    }
}

//FG
class Imitatore : Tattico
{
    // TODO: manca il file delle mosse
}
