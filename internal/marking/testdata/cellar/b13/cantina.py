# Gestione cantina
from time import sleep

def leggi_file(nome_file):
    nomi = []
    quantita = []
    for riga in open(nome_file):
        parti = riga.split()
        if len(parti) >= 2 and parti[-1].isdigit():
            nomi.append(" ".join(parti[:-1]))
            quantita.append(int(parti[-1]))
        elif parti != []:
            print("!! dato non valido nel file")
    return nomi, quantita

def stampa(nomi, quantita):
    for i in range(len(nomi)):
        print(quantita[i], "bottiglie di", nomi[i])
        sleep(0.1)

nomi, quantita = leggi_file(input("Da quale file carico i vini? "))
stampa(nomi, quantita)
vino = input("\nVino consegnato: ")
n = int(input("Bottiglie consegnate: "))
if vino in nomi:
    quantita[nomi.index(vino)] += n
    print("Il vino c'era già, ho sommato le bottiglie")
else:
    nomi.append(vino)
    quantita.append(n)
    print("Vino nuovo!")
stampa(nomi, quantita)
out = open(input("In quale file salvo? "), "w")
for i in range(len(nomi)):
    print(nomi[i], quantita[i], file=out)
out.close()
