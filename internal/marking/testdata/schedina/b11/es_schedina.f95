! esercizio schedina
program totocalcio
  implicit none
  character :: s(5)
  integer :: casa, fuori, pari
  print *, "Scrivi i cinque segni separati da uno spazio"
  read *, s
  casa = count(s == "1")
  fuori = count(s == "2")
  pari = count(s == "X" .or. s == "x")
  print *, "Hai scritto: ", s
  print '(A,I2)', " Vinte in casa:", casa
  print '(A,I2)', " Vinte in trasferta:", fuori
  print '(A,I2)', " Pareggiate:", pari
end program
