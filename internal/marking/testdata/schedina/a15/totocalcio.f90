PROGRAM totocalcio
IMPLICIT NONE
CHARACTER(1), DIMENSION(5) :: v
INTEGER :: i, casa=0, fuori=0, pari=0

DO i=1,5
   DO
      WRITE(*,'(A,I1,A)',ADVANCE='NO') 'Partita ', i, ': '
      READ(*,'(A)') v(i)
      IF (v(i)=='x') v(i)='X'
      IF (v(i)=='1' .OR. v(i)=='2' .OR. v(i)=='X') EXIT
      WRITE(*,*) 'Errore, ripeti'
   END DO
   IF (v(i)=='1') THEN
      casa=casa+1
   ELSE IF (v(i)=='2') THEN
      fuori=fuori+1
   ELSE
      pari=pari+1
   END IF
END DO
WRITE(*,'(/A,5(2X,A))') 'Colonna giocata:', v
WRITE(*,100) casa, fuori, pari
100 FORMAT('Vitt. in casa:',I2,'   Vitt. fuori casa:',I2,'   Pareggi:',I2)
END PROGRAM totocalcio
