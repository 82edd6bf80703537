program schedina
  implicit none
  character(len=1) :: segni(5)
  integer :: i, casa, ospiti, pari

  casa = 0
  ospiti = 0
  pari = 0
  print *, 'Inserire i cinque segni separati da spazi'
  read (*,*) segni
  do i = 1, 5
     select case (segni(i))
     case ('1')
        casa = casa + 1
     case ('2')
        ospiti = ospiti + 1
     case ('X', 'x')
        pari = pari + 1
     case default
        print *, 'Segno errato in posizione', i
        stop
     end select
  end do
  print *, 'Schedina: ', (segni(i), ' ', i = 1, 5)
  print '(3a10)', 'Casa', 'Pareggi', 'Trasferta'
  print '(3i10)', casa, pari, ospiti
end program schedina
