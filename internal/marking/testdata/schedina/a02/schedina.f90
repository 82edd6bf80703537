program schedina
  implicit none
  character(len=1) :: segno(5)
  integer :: i, n1, n2, nx
  n1 = 0
  n2 = 0
  nx = 0
  do i = 1, 5
     write(*,*) 'Segno numero', i
     read(*,*) segno(i)
     select case (segno(i))
     case ('1')
        n1 = n1 + 1
     case ('2')
        n2 = n2 + 1
     case ('X', 'x')
        nx = nx + 1
     end select
  end do
  write(*,*) 'Schedina: ', (segno(i), ' ', i = 1, 5)
  write(*,*) 'Vittorie in casa    =', n1
  write(*,*) 'Vittorie fuori casa =', n2
  write(*,*) 'Pareggi             =', nx
end program schedina
