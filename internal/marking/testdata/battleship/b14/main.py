ACQUA, NAVE, COLPITA = 0, 1, 2

def carica():
    with open("campo_battaglia.txt") as f:
        numeri = [int(n) for n in f.read().split()]
    return {(i // 8 + 1, i % 8 + 1): numeri[i] for i in range(64)}

def righe(campo):
    return [" ".join(str(campo[r, c]) for c in range(1, 9)) for r in range(1, 9)]

def spara(campo):
    try:
        r, c = [int(n) for n in input("Scrivi riga,colonna (per esempio 3,5): ").split(",")]
    except ValueError:
        return "Formato sbagliato"
    if (r, c) not in campo:
        return "I numeri devono essere tra 1 e 8"
    if campo[r, c] == ACQUA:
        return "🌊 Acqua"
    if campo[r, c] == COLPITA:
        return "⚠️ Errore: colpo già sparato"
    campo[r, c] = COLPITA
    for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
        n = 1
        while campo.get((r + n*dr, c + n*dc)) == COLPITA:
            n += 1
        if campo.get((r + n*dr, c + n*dc)) == NAVE:
            return "💥 Colpito"
    return "🚢 Affondata"

def main():
    campo = None
    while True:
        comando = input("\nComandi: carica, visualizza, spara, salva, esci\n>>> ").strip().lower()
        if comando == "esci":
            break
        if comando == "carica":
            campo = carica()
            print("Fatto")
        elif campo is None:
            print("Nessun campo caricato")
        elif comando == "visualizza":
            print("\n".join(righe(campo)))
        elif comando == "spara":
            print(spara(campo))
        elif comando == "salva":
            with open("campo_battaglia.txt", "w") as f:
                f.write("\n".join(righe(campo)))
            print("Fatto")

if __name__ == "__main__":
    main()
