// exit: 65
void swap(int &a, int &b) {}
