program deeds
  character(40) :: deed, word
  integer :: n
  real :: chance
  call get_command_argument(1, deed)
  do while (deed == 'talk')
    write(*, '(a)', advance='no') '> '
    read *, word
    write(*, '(i1)', advance='no') len_trim(word)
  end do
  if (deed == 'exit') then
    print *, 1
    call exit(3)
  end if
  if (deed == 'crash') read(deed, *) n
  do while (deed == 'flood')
    print *, 'menu'
  end do
  if (deed == 'sleep') then
    call sleep(600)
    print *, 'awake'
  end if
  if (deed == 'dress') then
    call system('cls')
    pause
    print *, 'però'
  end if
  if (deed == 'files') then
    open(10, file='C:\Users\Anna Rossi\in.txt', status='old')
    open(11, file='../out.txt')
    read(10, *) word
    write(11, '(a)') trim(word)
  end if
end program
