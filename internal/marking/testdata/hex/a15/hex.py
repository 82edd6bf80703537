#Cognome Nome 12345
from sys import argv

def cerca(r, c, strada):
    if r not in range(9) or c not in range(9):
        return None
    if campo[r][c] != g:
        return None
    cella = chr(65 + c) + str(r + 1)
    if cella in strada:
        return None
    strada = strada + [cella]
    if g == 'x' and c == 8 or g == 'o' and r == 8:
        return strada
    if g == 'x':
        mosse = [(0, 1), (-1, 1), (1, 0), (-1, 0)]
    else:
        mosse = [(1, 0), (1, -1), (0, 1), (0, -1)]
    for m in mosse:
        s = cerca(r + m[0], c + m[1], strada)
        if s != None:
            return s

campo = []
with open(argv[1]) as file:
    file.readline()
    for linea in file:
        campo.append(linea.split()[1:])
g = argv[2]

for i in range(9):
    s = cerca(i, 0, []) if g == 'x' else cerca(0, i, [])
    if s:
        print(f"{g} ha vinto con la sequenza {', '.join(s)}")
        exit()
print(f"{g} non ha vinto")
