# Cognome Nome 12345
import sys

tavoliere = []
with open(sys.argv[1]) as f:
    for riga in f.read().lower().splitlines()[1:10]:
        tavoliere.append(riga.split()[1:])
giocatore = sys.argv[2].lower()
visitate = []

def cerca(r, c):
    try:
        if tavoliere[r][c] != giocatore or (r, c) in visitate:
            return []
    except IndexError:
        return []
    visitate.append((r, c))
    nome = "ABCDEFGHI"[c] + str(r + 1)
    if giocatore == "x" and c == 8 or giocatore == "o" and r == 8:
        return [nome]
    # vado avanti, oppure di lato
    if giocatore == "x":
        mosse = [(0, 1), (-1, 1), (1, 0), (-1, 0)]
    else:
        mosse = [(1, 0), (1, -1), (0, 1), (0, -1)]
    for a, b in mosse:
        if r + a >= 0 and c + b >= 0:
            resto = cerca(r + a, c + b)
            if resto:
                return [nome] + resto
    return []

for i in range(9):
    seq = cerca(i, 0) if giocatore == "x" else cerca(0, i)
    if seq:
        print(f"{giocatore} ha vinto con la sequenza {', '.join(seq)}")
        break
else:
    print(f"{giocatore} non ha vinto")
