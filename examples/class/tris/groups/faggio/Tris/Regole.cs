using System.Text.RegularExpressions;

public class Regole
{
    public static char Esito(char[] campo)
    {
        string testo = new string(campo);
        string[] schemi = { @"^(?:...)*([XO])\1\1", @"([XO])..\1..\1", @"^([XO])...\1...\1", @"^..([XO]).\1.\1" };
        foreach (string schema in schemi)
        {
            Match trovato = Regex.Match(testo, schema);
            if (trovato.Success)
                return trovato.Groups[1].Value[0];
        }
        //FB
        if (testo.Contains(" "))
            return ' ';
        string righe = testo.Insert(6, "/").Insert(3, "/");
        switch (Regex.Matches(righe, "XX").Count.CompareTo(Regex.Matches(righe, "OO").Count))
        {
            case 1: return 'X';
            case -1: return 'O';
            default: return '=';
        }
    }
}
