// expect: CE
// cases: few
// says: Template.cpp:70:
#line 70 "Template.cpp"
int broken = ;
