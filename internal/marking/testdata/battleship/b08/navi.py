campo = [[0]*8 for i in range(8)]

def carica():
    f = open("campo.txt")
    for i in range(8):
        campo[i] = list(map(int, f.readline().split()))
    f.close()

def restano(r, c, dr, dc):
    while r in range(8) and c in range(8) and campo[r][c] > 0:
        if campo[r][c] == 1:
            return True
        r, c = r + dr, c + dc
    return False

def spara():
    r = int(input("riga (0-7): "))
    c = int(input("colonna (0-7): "))
    if r not in range(8) or c not in range(8):
        print("coordinate non valide")
    elif campo[r][c] == 0:
        print("Acqua")
    elif campo[r][c] == 2:
        print("Errore: colpo già sparato")
    else:
        campo[r][c] = 2
        if restano(r, c, 0, 1) or restano(r, c, 0, -1) or restano(r, c, 1, 0) or restano(r, c, -1, 0):
            print("Colpito")
        else:
            print("Affondata")

def salva():
    f = open("campo.txt", "w")
    for riga in campo:
        f.write(" ".join(riga) + "\n")
    f.close()

scelta = ""
while scelta != "5":
    scelta = input("1=carica 2=visualizza 3=spara 4=salva 5=esci: ")
    if scelta == "1":
        carica()
    if scelta == "2":
        for riga in campo:
            print(riga)
    if scelta == "3":
        spara()
    if scelta == "4":
        salva()
