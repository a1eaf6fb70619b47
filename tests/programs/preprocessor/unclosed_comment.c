// exit: 65
int main(void) {} /* and so on
