#include "app/program.h"

int main(int argc, char** argv) { return caudal::runProgram(argc, argv); }
