program schedina
  implicit none
  character(len=1) :: segni(5)
  integer :: i, casa, trasferta, pareggi

  casa = 0
  trasferta = 0
  pareggi = 0
  print *, 'Inserire i cinque risultati (1, X oppure 2)'
  read (*,*) segni

  print *, 'Hai inserito: ', (segni(i)//' ', i = 1, 5)
  do i = 1, 5
     select case (segni(i))
     case ('1')
        casa = casa + 1
     case ('2')
        trasferta = casa + 1
     case ('X', 'x')
        pareggi = pareggi + 1
     end select
  end do
  print *, 'Numero di vittorie in casa:', casa
  print *, 'Numero di vittorie in trasferta:', trasferta
  print *, 'Numero di pareggi:', pareggi
end program schedina
