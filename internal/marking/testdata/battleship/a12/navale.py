def affondata(m,r,c):
    for dr,dc in [(1,0),(-1,0),(0,1),(0,-1)]:
        i=r
        j=c
        while i>=0 and i<8 and j>=0 and j<8 and m[i][j]!="0":
            if m[i][j]=="1":
                return False
            i+=dr
            j+=dc
    return True

m=[["0"]*8 for i in range(8)]
s=-1
while s!=0:
    print("*** MENU ***")
    print("1 carica il campo\n2 guarda il campo\n3 spara\n4 salva\n0 esci")
    s=int(input())
    if s==1:
        f=open("tabella.txt")
        m=[f.readline().split() for i in range(8)]
        f.close()
    if s==2:
        print("  A B C D E F G H")
        for i in range(8):
            print(i+1," ".join(m[i]))
    if s==3:
        t=input("dove spari? (esempio B3) ").upper()
        c=ord(t[0])-65
        r=int(t[1:])-1
        if m[r][c]=="0":
            print("Acqua")
        elif m[r][c]=="2":
            print("Errore: colpo già sparato")
        else:
            m[r][c]="2"
            if affondata(m,r,c):
                print("Affondata")
            else:
                print("Colpito")
    if s==4:
        f=open("tabella.txt","w")
        for riga in m:
            f.write(" ".join(riga)+"\n")
        f.close()
