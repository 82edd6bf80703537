using System;
using System.IO;

//CG
class Tattico : Giocatore
{
    public override int Muovi(char[] celle)
    {
        int libere = Regole.Maschera(celle, ' ');
        foreach (int mie in new[] { Regole.Maschera(celle, 'O'), Regole.Maschera(celle, 'X') })
            foreach (int terna in Regole.Terne)
            {
                int manca = terna & ~mie;
                if ((manca & (manca - 1)) == 0 && (manca & libere) != 0) return (int)Math.Round(Math.Log(manca, 2));
            }
        return Array.IndexOf(celle, ' ');
    }
}

//CR, CV
class Imitatore : Giocatore
{
    static int Codice(char[] celle, char io, char tu) { return Regole.Maschera(celle, io) << 9 | Regole.Maschera(celle, tu); }

    public override void Osserva(char[] celle, int casella)
    {
        using (var uscita = new BinaryWriter(File.Open("memoria.bin", FileMode.Append)))
            uscita.Write(Codice(celle, 'X', 'O') << 4 | casella);
    }

    //CN
    public override int Muovi(char[] celle)
    {
        byte[] dati = File.Exists("memoria.bin") ? File.ReadAllBytes("memoria.bin") : new byte[0];
        for (int p = dati.Length - 4; p >= 0; p -= 4)
            if (BitConverter.ToInt32(dati, p) >> 4 == Codice(celle, 'O', 'X')) return dati[p] & 15;
        return Array.LastIndexOf(celle, ' ');
    }
}
