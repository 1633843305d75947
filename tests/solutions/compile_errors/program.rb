// expect: CE
// says: CE: compile error tests/solutions/compile_errors/program.rb was taken for C++
// says: judge -- COMMAND
// cases: few
puts "First"
