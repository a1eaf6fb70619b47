// exit: 65
int main(void) {
    std::cout << "hi";
}
