program toto
  implicit none
  character :: s(5)
  integer :: k, n1, n2, nx

  n1 = 0; n2 = 0; nx = 0
  do k = 1, 5
     write (*,'(a,i1,a)', advance='no') 'Risultato ', k, ': '
     read (*,*) s(k)
  end do
  write (*,*) 'Hai giocato:'
  do k = 1, 5
     write (*,*) k, ') ', s(k)
     if (s(k) == '1') then
        n1 = n1 + 1
     else if (s(k) == '2') then
        n2 = n2 + 1
     else if (s(k) == 'X' .or. s(k) == 'x') then
        nx = 1
     end if
  end do
  write (*,*) 'vittorie casalinghe =', n1
  write (*,*) 'vittorie esterne    =', n2
  write (*,*) 'pareggi             =', nx
end program toto
