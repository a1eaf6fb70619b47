// exit: 65
#include <vector>
