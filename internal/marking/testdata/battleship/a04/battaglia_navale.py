import os
import time

campo = []

def a_galla(r, c, viste):
    if not (0 <= r < 8 and 0 <= c < 8) or (r, c) in viste or campo[r][c] == 0:
        return False
    if campo[r][c] == 1:
        return True
    viste.append((r, c))
    return any(a_galla(r + a, c + b, viste) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))

def chiedi(cosa):
    while True:
        t = input(cosa + " (0-7): ")
        if t.isdigit() and int(t) < 8:
            return int(t)
        print("Valore fuori dal campo")

os.system("cls")
while True:
    print("\n1. Carica   2. Visualizza   3. Spara   4. Salva   5. Esci")
    scelta = input("Scelta: ")
    if scelta == "5":
        break
    elif scelta == "1":
        try:
            with open(input("Che file vuoi caricare? ")) as f:
                campo = [[int(x) for x in r.split()] for r in f if r.strip()]
        except OSError:
            print("File inesistente")
    elif campo == []:
        print("Prima devi caricare un campo!")
    elif scelta == "2":
        for riga in campo:
            print(riga)
    elif scelta == "3":
        r = chiedi("Riga")
        c = chiedi("Colonna")
        time.sleep(0.5)
        if campo[r][c] == 0:
            print("Acqua, ritenta")
        elif campo[r][c] == 2:
            print("Errore: qui hai già sparato")
        else:
            campo[r][c] = 2
            print("Colpito!" if a_galla(r, c, []) else "Nave affondata!")
    elif scelta == "4":
        with open("campo_salvato.txt", "w") as f:
            for riga in campo:
                f.write(" ".join(map(str, riga)) + "\n")
        print("Salvato in campo_salvato.txt")
