// expect: CE
// says: was taken for C++
// says: judge -- COMMAND
// cases: few
puts "First"
