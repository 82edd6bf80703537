C     ESERCIZIO SCHEDINA
      PROGRAM SCHED
      CHARACTER*1 S(5)
      INTEGER I,NC,NT,NP
      NC=0
      NT=0
      NP=0
      DO 20 I=1,5
   10   WRITE(*,*) 'DAMMI IL SEGNO N.',I
        READ(*,'(A1)') S(I)
        IF (S(I).EQ.'x') S(I)='X'
        IF (S(I).EQ.'1') THEN
          NC=NC+1
        ELSE IF (S(I).EQ.'2') THEN
          NT=NT+1
        ELSE IF (S(I).EQ.'X') THEN
          NP=NP+1
        ELSE
          WRITE(*,*) 'SEGNO SBAGLIATO'
          GOTO 10
        END IF
   20 CONTINUE
      WRITE(*,30) (S(I),I=1,5)
   30 FORMAT(' SCHEDINA:',5(2X,A1))
      WRITE(*,*) 'VINTE IN CASA      =',NC
      WRITE(*,*) 'VINTE IN TRASFERTA =',NT
      WRITE(*,*) 'PAREGGIATE         =',NP
      STOP
      END
