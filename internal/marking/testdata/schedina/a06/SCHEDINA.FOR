      PROGRAM TOTO
C     CONTEGGIO DEI SEGNI DI UNA SCHEDINA
      CHARACTER*1 S(5)
      INTEGER I,NC,NF,NP
      NC=0
      NF=0
      NP=0
      PRINT *,'INSERISCI I 5 SEGNI, UNO PER RIGA'
      DO 10 I=1,5
         READ(*,'(A1)') S(I)
   10 CONTINUE
      DO 20 I=1,4
         IF (S(I).EQ.'1') NC=NC+1
         IF (S(I).EQ.'2') NF=NF+1
         IF (S(I).EQ.'X') NP=NP+1
   20 CONTINUE
      WRITE(*,'(1X,A,5A2)') 'SEGNI:',S
      PRINT *,'IN CASA',NC
      PRINT *,'FUORI CASA',NF
      PRINT *,'PAREGGI',NP
      STOP
      END
