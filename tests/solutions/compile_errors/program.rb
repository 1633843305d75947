// expect: CE
// says: Hint: tests/solutions/compile_errors/program.rb was taken for C++
// says: judge -- COMMAND
// cases: few
puts "First"
