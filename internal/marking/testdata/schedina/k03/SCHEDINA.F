C     SCHEDINA - SCRITTA COME AI TEMPI DEL NONNO
      PROGRAM SCHED
      IMPLICIT NONE
      CHARACTER*1 S(5)
      INTEGER I, NC, NT, NP
      NC = 0
      NT = 0
      NP = 0
      WRITE(*,*) '*** RICEVITORIA DELLA 3B ***'
      DO 20 I = 1, 5
   10   WRITE(*,'(A,I1,A)') ' SEGNO DELLA PARTITA ', I, ' (1/X/2)?'
        READ(*,'(A1)') S(I)
        IF (S(I) .EQ. 'x') S(I) = 'X'
        IF (S(I) .EQ. '1') THEN
          NC = NC + 1
        ELSE IF (S(I) .EQ. '2') THEN
          NT = NT + 1
        ELSE IF (S(I) .EQ. 'X') THEN
          NP = NP + 1
        ELSE
          WRITE(*,*) 'CARTELLINO GIALLO! RIPETI'
          GOTO 10
        END IF
   20 CONTINUE
      WRITE(*,'(A,5(1X,A1))') ' COLONNA GIOCATA:', S
      WRITE(*,*) '   CASA  TRASFERTA   PAREGGI'
      WRITE(*,'(I8,I11,I10)') NC, NT, NP
      WRITE(*,*) 'COSTO 2 EURO. GRAZIE E ARRIVEDERCI'
      END
