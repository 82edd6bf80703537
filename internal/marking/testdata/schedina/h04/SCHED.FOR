C     ESERCIZIO DELLA SCHEDINA
      PROGRAM SCHED
      CHARACTER*1 S(5)
      INTEGER I,NC,NT,NP
      NC=0
      NT=0
      NP=0
      DO 10 I=1,5
    5    WRITE(*,*) 'SEGNO NUMERO',I
         READ(*,'(A1)') S(I)
         IF (S(I).EQ.'x') S(I)='X'
         IF (INDEX('1X2',S(I)).EQ.0) GOTO 5
   10 CONTINUE
      WRITE(*,100) (S(I),I=1,5)
      DO 20 I=1,5
         IF (S(I).EQ.'1') NC=NC+1
         IF (S(I).EQ.'2') NT=NT+1
         IF (S(I).EQ.'X') NP=NP+1
   20 CONTINUE
      WRITE(*,200) NC,NT,NP
  100 FORMAT(' SCHEDINA GIOCATA:',5(1X,A1))
  200 FORMAT(' VITT. CASA      =',I3/' VITT. TRASFERTA =',I3/
     &       ' PAREGGI         =',I3)
      STOP
      END
