C     SCHEDINA DEL TOTOCALCIO
      PROGRAM SCHED
      CHARACTER*1 S(5)
      INTEGER I, N1, N2, NX
      N1 = 0
      N2 = 0
      NX = 0
      DO 20 I = 1, 5
   10    WRITE (*,100) I
         READ (*,'(A1)') S(I)
         IF (S(I) .EQ. 'x') S(I) = 'X'
         IF (S(I) .NE. '1' .AND. S(I) .NE. '2' .AND.
     &       S(I) .NE. 'X') GO TO 10
   20 CONTINUE
      DO 30 I = 1, 5
         IF (S(I) .EQ. '1') N1 = N1 + 1
         IF (S(I) .EQ. '2') N2 = N2 + 1
         IF (S(I) .EQ. 'X') NX = NX + 1
   30 CONTINUE
      WRITE (*,200) (S(I), I = 1, 5)
      WRITE (*,300) N1, N2, NX
  100 FORMAT (' SEGNO N.', I2, ' ?')
  200 FORMAT (' SCHEDINA:', 5(1X, A1))
  300 FORMAT (' VITTORIE IN CASA     ', I3 /
     &        ' VITTORIE IN TRASFERTA', I3 / ' PAREGGI              ',
     &        I3)
      STOP
      END
