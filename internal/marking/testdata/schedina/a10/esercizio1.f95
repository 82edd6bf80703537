program es1
implicit none
character :: a(5)
integer :: k
print *, "Inserire i cinque segni (1, X oppure 2)"
read *, a
print *, "I segni inseriti sono:"
do k=1,5
  print *, a(k)
end do
print "(a,i2)", " Totale segni 1 (casa): ", count(a=="1")
print "(a,i2)", " Totale segni 2 (fuori casa): ", count(a=="2")
print "(a,i2)", " Totale segni X (pareggio): ", count(a=="X" .or. a=="x")
end program es1
