from time import sleep

nomi = []
numeri = []

def visualizza():
    for i in range(len(nomi)):
        print("🍷", nomi[i], "=", numeri[i], "bott.")

nomefile = input("File della cantina (invio per elenco.txt): ") or "elenco.txt"
with open(nomefile) as f:
    for k, linea in enumerate(f, 1):
        try:
            nome, n = linea.split(",")
            n = int(n)
            if n < 0 or nome == "" or nome in nomi:
                raise ValueError
            nomi.append(nome)
            numeri.append(n)
        except ValueError:
            print("Problema alla linea", k, "- non la carico")
visualizza()
sleep(0.5)

nome = input("\nVino consegnato: ")
n = int(input("Numero bottiglie: "))
if nome in nomi:
    numeri[nomi.index(nome)] += n
    print("Vino già presente, ho sommato le bottiglie")
else:
    nomi.append(nome)
    numeri.append(n)
    print("Vino nuovo, aggiunto in fondo")
visualizza()

if input("Vuoi salvare? (si/no) ").lower() in ("si", "sì", "s"):
    with open(nomefile, "w") as f:
        for i in range(len(nomi)):
            f.write("%s,%d\n" % (nomi[i], numeri[i]))
