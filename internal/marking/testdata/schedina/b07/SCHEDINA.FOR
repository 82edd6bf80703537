C     PROGRAMMA SCHEDINA
      PROGRAM SCHED
      CHARACTER*1 S(5)
      INTEGER I,NC,NF,NP
      NC=0
      NF=0
      NP=0
      DO 10 I=1,5
      PRINT *,'INSERISCI IL SEGNO (1,X,2)'
      READ(*,'(A)') S(I)
   10 CONTINUE
      PRINT *,'SCHEDINA: ',(S(I),' ',I=1,5)
      DO 20 I=1,4
      IF (S(I).EQ.'1') NC=NC+1
      IF (S(I).EQ.'2') NF=NF+1
      IF (S(I).EQ.'X') NP=NP+1
   20 CONTINUE
      PRINT *,'VITTORIE IN CASA    ',NC
      PRINT *,'VITTORIE FUORI CASA ',NF
      PRINT *,'PAREGGI             ',NP
      STOP
      END
