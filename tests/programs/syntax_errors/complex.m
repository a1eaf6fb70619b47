// exit: 65
double _Complex z;
