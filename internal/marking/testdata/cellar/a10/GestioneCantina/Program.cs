using System;
using System.Collections.Generic;
using System.IO;

namespace GestioneCantina
{
    class Program
    {
        static List<string> nomi = new List<string>();
        static List<int> bottiglie = new List<int>();
        const string PERCORSO = "vini.txt";

        static void Stampa(string titolo)
        {
            Console.ForegroundColor = ConsoleColor.Cyan;
            Console.WriteLine("*** " + titolo + " ***");
            Console.ResetColor();
            for (int i = 0; i < nomi.Count; i++)
                Console.WriteLine("{0,-20}| {1}", nomi[i], bottiglie[i]);
        }

        static void Main(string[] args)
        {
            int q;
            if (File.Exists(PERCORSO))
                foreach (string riga in File.ReadAllLines(PERCORSO))
                {
                    string[] p = riga.Split('|');
                    if (p.Length == 2 && p[0].Trim() != "" && int.TryParse(p[1], out q) && q >= 0)
                    {
                        nomi.Add(p[0].Trim());
                        bottiglie.Add(q);
                    }
                    else Console.WriteLine("Trovata una riga errata");
                }
            Stampa("GIACENZE");
            Console.Write("Quale vino è stato consegnato? ");
            string nome = Console.ReadLine();
            do Console.Write("Quante bottiglie? ");
            while (!int.TryParse(Console.ReadLine(), out q) || q < 1);
            int pos = nomi.IndexOf(nome);
            if (pos < 0) { nomi.Add(nome); bottiglie.Add(q); }
            else bottiglie[pos] += q;
            Stampa("GIACENZE AGGIORNATE");
            using (StreamWriter sw = new StreamWriter(PERCORSO))
                for (int i = 0; i < nomi.Count; i++) sw.WriteLine(nomi[i] + "|" + bottiglie[i]);
            Console.WriteLine("Premere un tasto per terminare...");
            Console.ReadKey();
        }
    }
}
