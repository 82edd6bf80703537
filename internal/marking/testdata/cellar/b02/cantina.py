import os
import time

FILE = "vini.csv"
vini = []

def carica():
    vini.clear()
    if not os.path.exists(FILE):
        print("Non trovo il file")
        return
    for n, riga in enumerate(open(FILE), 1):
        campi = riga.strip().split(",")
        if len(campi) != 2 or campi[0] == "" or not campi[1].strip().isdigit():
            print("Attenzione: la riga", n, "è sbagliata")
        else:
            vini.append([campi[0], int(campi[1])])

def mostra():
    print("-" * 30)
    for nome, q in vini:
        print(nome.ljust(22), q)
    print("-" * 30)

def consegna():
    nome = input("Che vino è arrivato? ")
    q = int(input("Quante bottiglie? "))
    for v in vini:
        if v[0].lower() == nome.lower():
            v[1] += q
            return
    vini.append([nome, q])

def salva():
    with open(FILE, "w") as f:
        for nome, q in vini:
            f.write(nome + "," + str(q) + "\n")
    print("Salvato!")

os.system("cls")
carica()
while True:
    print("\n~~~ LA MIA CANTINA ~~~")
    print("v) vedi i vini\nc) nuova consegna\ns) salva\ne) esci")
    scelta = input("Cosa vuoi fare? ").lower()
    if scelta == "v":
        mostra()
    elif scelta == "c":
        consegna()
        mostra()
    elif scelta == "s":
        salva()
    elif scelta == "e":
        print("Arrivederci")
        time.sleep(1)
        break
