import os, time

campo = []

def nave(r, c, viste):
    if 0 <= r < 8 and 0 <= c < 8 and campo[r][c] != 0 and (r, c) not in viste:
        viste.append((r, c))
        nave(r+1, c, viste)
        nave(r-1, c, viste)
        nave(r, c+1, viste)
        nave(r, c-1, viste)
    return viste

def spara():
    while True:
        t = input("Dove vuoi sparare? (es. B5) ").upper().strip()
        if len(t) == 2 and t[0] in "ABCDEFGH" and t[1] in "12345678":
            break
        print("Casella inesistente, riprova")
    c = ord(t[0]) - 65
    r = int(t[1]) - 1
    print("Fuoco...")
    time.sleep(0.7)
    if campo[r][c] == 0:
        print("Splash! Acqua")
    elif campo[r][c] == 2:
        print("Errore: colpo già sparato")
    else:
        campo[r][c] = 2
        if all(campo[a][b] == 2 for a, b in nave(r, c, [])):
            print("Colpita e affondata!!!")
        else:
            print("Colpito! Ma la nave non è ancora affondata")

os.system("cls")
while True:
    print("\n*** BATTAGLIA NAVALE ***\n1. Carica\n2. Mostra\n3. Spara\n4. Salva\n0. Esci")
    s = input("> ")
    if s == "0":
        break
    elif s == "1":
        try:
            campo = [[int(x) for x in riga.split()] for riga in open(input("Nome del file: ")) if riga.strip()]
        except FileNotFoundError:
            print("Il file non esiste")
    elif campo == []:
        print("Prima devi caricare un campo")
    elif s == "2":
        print("  A B C D E F G H")
        for i in range(8):
            print(i+1, " ".join("~#X"[x] for x in campo[i]))
    elif s == "3":
        spara()
    elif s == "4":
        with open(input("Salva con nome: "), "w") as f:
            for riga in campo:
                print(*riga, file=f)
