PROGRAM compito
IMPLICIT NONE
CHARACTER(1), DIMENSION(5) :: v
INTEGER :: i, vc=0, vf=0, p=0
WRITE(*,*) '--- SCHEDINA DEL TOTOCALCIO ---'
DO i=1,5
   WRITE(*,'(A,I1,A)',ADVANCE='NO') ' Partita ', i, ': '
   READ(*,*) v(i)
END DO
DO i=1,5
   WRITE(*,*) 'partita', i, ' segno ', v(i)
   IF (v(i)=='1') THEN
      vc=vc+1
   ELSE IF (v(i)=='2') THEN
      vf=vf+1
   ELSE
      p=+1
   END IF
END DO
WRITE(*,*) 'vittorie in casa =', vc
WRITE(*,*) 'vittorie fuori casa =', vf
WRITE(*,*) 'pareggi =', p
END PROGRAM compito
