program trial
  character(40) :: typed, stored
  print *, 'prompt'
  read *, typed
  open(10, file='in.txt')
  read(10, *) stored
  open(11, file='out.txt')
  write(11, *) trim(typed) // trim(stored)
  print *, trim(typed) // trim(stored)
end program
