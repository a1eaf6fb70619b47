// exit: 65
typedef float four __attribute__((vector_size(16)));
