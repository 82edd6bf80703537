import time

def carica():
    vini = {}
    try:
        for riga in open("cantina.csv", encoding="utf-8"):
            campi = riga.strip().split(";")
            if len(campi) == 2 and campi[0] != "" and campi[1].isdigit():
                vini[campi[0]] = int(campi[1])
            else:
                print("Riga ignorata perché non valida:", riga.strip())
    except FileNotFoundError:
        print("File mancante, parto con la cantina vuota")
    return vini

def mostra(vini):
    print("-" * 30)
    for nome in vini:
        print(f"{nome:<22}{vini[nome]:>8}")
    print("-" * 30)

vini = carica()
mostra(vini)
nome = input("Nome del vino in consegna: ").strip()
q = input("Bottiglie consegnate: ")
while not q.isdigit():
    q = input("Devi scrivere un numero: ")
vini[nome] = vini.get(nome, 0) + int(q)
mostra(vini)
with open("cantina.csv", "w", encoding="utf-8") as f:
    for nome in vini:
        f.write(nome + ";" + str(vini[nome]) + "\n")
time.sleep(1)
print("Lista salvata, arrivederci")
