// The cost of starting a process, linked as tromino is.
int main() {}
