program schedina
implicit none
character(len=1) :: segni(5)
integer :: i, n1, n2, nx
n1=0
n2=0
nx=0
do i=1,5
  write(*,*) 'Segno numero', i
  read(*,*) segni(i)
end do
write(*,*) 'Segni inseriti:'
write(*,'(5(1X,A))') segni
do i=1,5
  select case(segni(i))
  case('1')
    n1=n1+1
  case('2')
    n2=n2+1
  case('X','x')
    nx=nx+1
  end select
end do
write(*,*) 'Le vittorie in casa sono', n1
write(*,*) 'Le vittorie fuori casa sono', n2
write(*,*) 'I pareggi sono', nx
end program schedina
